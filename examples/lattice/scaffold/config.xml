<?xml version="1.0" encoding="UTF-8"?>
<!-- A pyramid of beams and struts, whose joints are six modules apart. The one block is the feeder. -->
<world family="C3D" gridSize="19,19,17">
  <blockList>
    <block position="3,3,2" color="208,69,76"/>
  </blockList>
  <targetList>
    <target format="grid">
      <!-- Joints -->
      <cell position="3,3,2" color="208,69,76"/> <cell position="9,3,2" color="208,69,76"/>
      <cell position="15,3,2" color="208,69,76"/> <cell position="3,9,2" color="208,69,76"/>
      <cell position="9,9,2" color="208,69,76"/> <cell position="15,9,2" color="208,69,76"/>
      <cell position="3,15,2" color="208,69,76"/> <cell position="9,15,2" color="208,69,76"/>
      <cell position="15,15,2" color="208,69,76"/> <cell position="6,6,8" color="208,69,76"/>
      <cell position="12,6,8" color="208,69,76"/> <cell position="6,12,8" color="208,69,76"/>
      <cell position="12,12,8" color="208,69,76"/> <cell position="9,9,14" color="208,69,76"/>
      <!-- Beams -->
      <cell position="4,3,2" color="74,127,193"/> <cell position="5,3,2" color="74,127,193"/>
      <cell position="6,3,2" color="74,127,193"/> <cell position="7,3,2" color="74,127,193"/>
      <cell position="8,3,2" color="74,127,193"/> <cell position="10,3,2" color="74,127,193"/>
      <cell position="11,3,2" color="74,127,193"/> <cell position="12,3,2" color="74,127,193"/>
      <cell position="13,3,2" color="74,127,193"/> <cell position="14,3,2" color="74,127,193"/>
      <cell position="3,4,2" color="74,127,193"/> <cell position="9,4,2" color="74,127,193"/>
      <cell position="15,4,2" color="74,127,193"/> <cell position="3,5,2" color="74,127,193"/>
      <cell position="9,5,2" color="74,127,193"/> <cell position="15,5,2" color="74,127,193"/>
      <cell position="3,6,2" color="74,127,193"/> <cell position="9,6,2" color="74,127,193"/>
      <cell position="15,6,2" color="74,127,193"/> <cell position="3,7,2" color="74,127,193"/>
      <cell position="9,7,2" color="74,127,193"/> <cell position="15,7,2" color="74,127,193"/>
      <cell position="3,8,2" color="74,127,193"/> <cell position="9,8,2" color="74,127,193"/>
      <cell position="15,8,2" color="74,127,193"/> <cell position="4,9,2" color="74,127,193"/>
      <cell position="5,9,2" color="74,127,193"/> <cell position="6,9,2" color="74,127,193"/>
      <cell position="7,9,2" color="74,127,193"/> <cell position="8,9,2" color="74,127,193"/>
      <cell position="10,9,2" color="74,127,193"/> <cell position="11,9,2" color="74,127,193"/>
      <cell position="12,9,2" color="74,127,193"/> <cell position="13,9,2" color="74,127,193"/>
      <cell position="14,9,2" color="74,127,193"/> <cell position="3,10,2" color="74,127,193"/>
      <cell position="9,10,2" color="74,127,193"/> <cell position="15,10,2" color="74,127,193"/>
      <cell position="3,11,2" color="74,127,193"/> <cell position="9,11,2" color="74,127,193"/>
      <cell position="15,11,2" color="74,127,193"/> <cell position="3,12,2" color="74,127,193"/>
      <cell position="9,12,2" color="74,127,193"/> <cell position="15,12,2" color="74,127,193"/>
      <cell position="3,13,2" color="74,127,193"/> <cell position="9,13,2" color="74,127,193"/>
      <cell position="15,13,2" color="74,127,193"/> <cell position="3,14,2" color="74,127,193"/>
      <cell position="9,14,2" color="74,127,193"/> <cell position="15,14,2" color="74,127,193"/>
      <cell position="4,15,2" color="74,127,193"/> <cell position="5,15,2" color="74,127,193"/>
      <cell position="6,15,2" color="74,127,193"/> <cell position="7,15,2" color="74,127,193"/>
      <cell position="8,15,2" color="74,127,193"/> <cell position="10,15,2" color="74,127,193"/>
      <cell position="11,15,2" color="74,127,193"/> <cell position="12,15,2" color="74,127,193"/>
      <cell position="13,15,2" color="74,127,193"/> <cell position="14,15,2" color="74,127,193"/>
      <cell position="7,6,8" color="74,127,193"/> <cell position="8,6,8" color="74,127,193"/>
      <cell position="9,6,8" color="74,127,193"/> <cell position="10,6,8" color="74,127,193"/>
      <cell position="11,6,8" color="74,127,193"/> <cell position="6,7,8" color="74,127,193"/>
      <cell position="12,7,8" color="74,127,193"/> <cell position="6,8,8" color="74,127,193"/>
      <cell position="12,8,8" color="74,127,193"/> <cell position="6,9,8" color="74,127,193"/>
      <cell position="12,9,8" color="74,127,193"/> <cell position="6,10,8" color="74,127,193"/>
      <cell position="12,10,8" color="74,127,193"/> <cell position="6,11,8" color="74,127,193"/>
      <cell position="12,11,8" color="74,127,193"/> <cell position="7,12,8" color="74,127,193"/>
      <cell position="8,12,8" color="74,127,193"/> <cell position="9,12,8" color="74,127,193"/>
      <cell position="10,12,8" color="74,127,193"/> <cell position="11,12,8" color="74,127,193"/>
      <!-- Struts -->
      <cell position="3,3,3" color="170,184,200"/> <cell position="8,3,3" color="170,184,200"/>
      <cell position="9,3,3" color="170,184,200"/> <cell position="14,3,3" color="170,184,200"/>
      <cell position="3,8,3" color="170,184,200"/> <cell position="8,8,3" color="170,184,200"/>
      <cell position="9,8,3" color="170,184,200"/> <cell position="14,8,3" color="170,184,200"/>
      <cell position="3,9,3" color="170,184,200"/> <cell position="8,9,3" color="170,184,200"/>
      <cell position="9,9,3" color="170,184,200"/> <cell position="14,9,3" color="170,184,200"/>
      <cell position="3,14,3" color="170,184,200"/> <cell position="8,14,3" color="170,184,200"/>
      <cell position="9,14,3" color="170,184,200"/> <cell position="14,14,3" color="170,184,200"/>
      <cell position="4,4,4" color="170,184,200"/> <cell position="8,4,4" color="170,184,200"/>
      <cell position="10,4,4" color="170,184,200"/> <cell position="14,4,4" color="170,184,200"/>
      <cell position="4,8,4" color="170,184,200"/> <cell position="8,8,4" color="170,184,200"/>
      <cell position="10,8,4" color="170,184,200"/> <cell position="14,8,4" color="170,184,200"/>
      <cell position="4,10,4" color="170,184,200"/> <cell position="8,10,4" color="170,184,200"/>
      <cell position="10,10,4" color="170,184,200"/> <cell position="14,10,4" color="170,184,200"/>
      <cell position="4,14,4" color="170,184,200"/> <cell position="8,14,4" color="170,184,200"/>
      <cell position="10,14,4" color="170,184,200"/> <cell position="14,14,4" color="170,184,200"/>
      <cell position="4,4,5" color="170,184,200"/> <cell position="7,4,5" color="170,184,200"/>
      <cell position="10,4,5" color="170,184,200"/> <cell position="13,4,5" color="170,184,200"/>
      <cell position="4,7,5" color="170,184,200"/> <cell position="7,7,5" color="170,184,200"/>
      <cell position="10,7,5" color="170,184,200"/> <cell position="13,7,5" color="170,184,200"/>
      <cell position="4,10,5" color="170,184,200"/> <cell position="7,10,5" color="170,184,200"/>
      <cell position="10,10,5" color="170,184,200"/> <cell position="13,10,5" color="170,184,200"/>
      <cell position="4,13,5" color="170,184,200"/> <cell position="7,13,5" color="170,184,200"/>
      <cell position="10,13,5" color="170,184,200"/> <cell position="13,13,5" color="170,184,200"/>
      <cell position="5,5,6" color="170,184,200"/> <cell position="7,5,6" color="170,184,200"/>
      <cell position="11,5,6" color="170,184,200"/> <cell position="13,5,6" color="170,184,200"/>
      <cell position="5,7,6" color="170,184,200"/> <cell position="7,7,6" color="170,184,200"/>
      <cell position="11,7,6" color="170,184,200"/> <cell position="13,7,6" color="170,184,200"/>
      <cell position="5,11,6" color="170,184,200"/> <cell position="7,11,6" color="170,184,200"/>
      <cell position="11,11,6" color="170,184,200"/> <cell position="13,11,6" color="170,184,200"/>
      <cell position="5,13,6" color="170,184,200"/> <cell position="7,13,6" color="170,184,200"/>
      <cell position="11,13,6" color="170,184,200"/> <cell position="13,13,6" color="170,184,200"/>
      <cell position="5,5,7" color="170,184,200"/> <cell position="6,5,7" color="170,184,200"/>
      <cell position="11,5,7" color="170,184,200"/> <cell position="12,5,7" color="170,184,200"/>
      <cell position="5,6,7" color="170,184,200"/> <cell position="6,6,7" color="170,184,200"/>
      <cell position="11,6,7" color="170,184,200"/> <cell position="12,6,7" color="170,184,200"/>
      <cell position="5,11,7" color="170,184,200"/> <cell position="6,11,7" color="170,184,200"/>
      <cell position="11,11,7" color="170,184,200"/> <cell position="12,11,7" color="170,184,200"/>
      <cell position="5,12,7" color="170,184,200"/> <cell position="6,12,7" color="170,184,200"/>
      <cell position="11,12,7" color="170,184,200"/> <cell position="12,12,7" color="170,184,200"/>
      <cell position="6,6,9" color="170,184,200"/> <cell position="11,6,9" color="170,184,200"/>
      <cell position="6,11,9" color="170,184,200"/> <cell position="11,11,9" color="170,184,200"/>
      <cell position="7,7,10" color="170,184,200"/> <cell position="11,7,10" color="170,184,200"/>
      <cell position="7,11,10" color="170,184,200"/> <cell position="11,11,10" color="170,184,200"/>
      <cell position="7,7,11" color="170,184,200"/> <cell position="10,7,11" color="170,184,200"/>
      <cell position="7,10,11" color="170,184,200"/> <cell position="10,10,11" color="170,184,200"/>
      <cell position="8,8,12" color="170,184,200"/> <cell position="10,8,12" color="170,184,200"/>
      <cell position="8,10,12" color="170,184,200"/> <cell position="10,10,12" color="170,184,200"/>
      <cell position="8,8,13" color="170,184,200"/> <cell position="9,8,13" color="170,184,200"/>
      <cell position="8,9,13" color="170,184,200"/> <cell position="9,9,13" color="170,184,200"/>
      <!-- Supports, at the feet of the struts -->
      <cell position="4,4,2" color="120,100,190"/> <cell position="8,4,2" color="120,100,190"/>
      <cell position="10,4,2" color="120,100,190"/> <cell position="14,4,2" color="120,100,190"/>
      <cell position="4,8,2" color="120,100,190"/> <cell position="8,8,2" color="120,100,190"/>
      <cell position="10,8,2" color="120,100,190"/> <cell position="14,8,2" color="120,100,190"/>
      <cell position="4,10,2" color="120,100,190"/> <cell position="8,10,2" color="120,100,190"/>
      <cell position="10,10,2" color="120,100,190"/> <cell position="14,10,2" color="120,100,190"/>
      <cell position="4,14,2" color="120,100,190"/> <cell position="8,14,2" color="120,100,190"/>
      <cell position="10,14,2" color="120,100,190"/> <cell position="14,14,2" color="120,100,190"/>
      <cell position="7,7,8" color="120,100,190"/> <cell position="11,7,8" color="120,100,190"/>
      <cell position="7,11,8" color="120,100,190"/> <cell position="11,11,8" color="120,100,190"/>
    </target>
  </targetList>
</world>
