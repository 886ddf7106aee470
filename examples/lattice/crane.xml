<?xml version="1.0"?>
<!-- An arm of four BlinkyBlocks leaves a post. The target is a fifth, which would break it. -->
<world family="BB" gridSize="12,3,6">
  <blockList>
    <blockBox boxOrigin="0,1,0" boxSize="6,1,1"/>
    <blockBox boxOrigin="2,1,1" boxSize="1,1,2"/>
    <blockBox boxOrigin="3,1,2" boxSize="4,1,1"/>
  </blockList>
  <targetList>
    <target format="grid"><cell position="7,1,2"/></target>
  </targetList>
</world>
