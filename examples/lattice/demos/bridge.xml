<?xml version="1.0"?>
<!-- Two piers of BlinkyBlocks, eight cells apart. bridge.txt builds the deck between them. -->
<world family="BB" gridSize="22,9,12">
  <blockList color="#8A94A6">
    <blockBox boxOrigin="3,3,0" boxSize="4,3,1"/>
    <blockBox boxOrigin="4,3,1" boxSize="3,3,3"/>
    <blockBox boxOrigin="15,3,0" boxSize="4,3,1"/>
    <blockBox boxOrigin="15,3,1" boxSize="3,3,3"/>
  </blockList>
</world>
