<world family="SB" gridSize="2,1,1">
  <blockList><block position="0,0,0"/></blockList>
  <targetList><target format="grid"><cell position="0,0,0"/></target></targetList>
</world>
