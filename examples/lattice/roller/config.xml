<?xml version="1.0" encoding="UTF-8"?>
<world family="Catoms3D" gridSize="8,4,3">
  <blockList color="128,128,128">
    <block position="1,1,1"/>
    <blocksLine plane="0" line="1" values="01111110"/>
    <blocksLine plane="0" line="2" values="01111110"/>
  </blockList>
  <targetList>
    <target format="grid">
      <cell position="5,1,1"/>
    </target>
  </targetList>
</world>
