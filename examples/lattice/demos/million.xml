<?xml version="1.0"?>
<!-- A solid cube. The leader stands at its top, in the corner that faces the camera. -->
<world family="BB" gridSize="100,100,100">
  <blockList color="#8A94A6">
    <block position="0,0,99" leader="true"/>
    <csg offset="false" content="cube(100);"/>
  </blockList>
</world>
