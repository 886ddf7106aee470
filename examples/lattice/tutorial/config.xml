<?xml version="1.0" encoding="UTF-8"?>
<world family="SlidingCubes" gridSize="20,1,2">
  <blockList color="grey">
    <block position="4,0,0" leader="true"/>
    <blocksLine plane="0" line="0" values="1111"/>
  </blockList>
</world>
