<?xml version="1.0" encoding="UTF-8" standalone="no" ?>
<vs>
  <world family="RB" gridSize="20,1,2" myriadFormat="1">
    <blockList color="grey">
      <block position="4,0,0" color="#808080" leader="true"/>
      <block position="5,0,0" color="#FFA500"/>
      <block position="6,0,0" color="#FFFF00"/>
      <block position="7,0,0" color="#00FF00"/>
      <block position="3,0,0" color="#808080"/>
    </blockList>
  </world>
</vs>
