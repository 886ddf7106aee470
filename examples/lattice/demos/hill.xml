<?xml version="1.0"?>
<!-- A floor with a hill, and some catoms that may walk. -->
<world family="C3D" gridSize="20,20,9">
  <blockList color="#8A94A6">
    <block position="0,0,1" mobile="true"/>
    <block position="3,0,1" mobile="true"/>
    <block position="6,0,1" mobile="true"/>
    <block position="9,0,1" mobile="true"/>
    <block position="12,0,1" mobile="true"/>
    <block position="15,0,1" mobile="true"/>
    <block position="18,0,1" mobile="true"/>
    <block position="0,3,1" mobile="true"/>
    <block position="3,3,1" mobile="true"/>
    <block position="15,3,1" mobile="true"/>
    <block position="18,3,1" mobile="true"/>
    <block position="0,6,1" mobile="true"/>
    <block position="18,6,1" mobile="true"/>
    <block position="0,9,1" mobile="true"/>
    <block position="18,9,1" mobile="true"/>
    <block position="0,12,1" mobile="true"/>
    <block position="18,12,1" mobile="true"/>
    <block position="0,15,1" mobile="true"/>
    <block position="3,15,1" mobile="true"/>
    <block position="15,15,1" mobile="true"/>
    <block position="18,15,1" mobile="true"/>
    <block position="0,18,1" mobile="true"/>
    <block position="3,18,1" mobile="true"/>
    <block position="6,18,1" mobile="true"/>
    <block position="9,18,1" mobile="true"/>
    <block position="12,18,1" mobile="true"/>
    <block position="15,18,1" mobile="true"/>
    <block position="18,18,1" mobile="true"/>
    <blockBox boxSize="20,20,1"/>
    <csg boundingBox="false" offset="false" content="translate([10, 10, 0]) cylinder(4.5, 7, 1, false);"/>
  </blockList>
</world>
