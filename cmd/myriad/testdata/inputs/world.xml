<world gridSize="8,8,8"><blockList><blockBox boxOrigin="1,1,0" boxSize="4,4,3"/></blockList></world>
