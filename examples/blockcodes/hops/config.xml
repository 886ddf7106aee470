<?xml version="1.0" standalone="no" ?>
<world gridSize="8,4,4">
  <blockList color="128,128,128" blockSize="40,40,41">
    <blockBox boxOrigin="0,0,0" boxSize="6,3,2"/>
  </blockList>
</world>
