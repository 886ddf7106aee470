<world family="Catoms3D" gridSize="20,20,12">
  <blockList color="grey">
    <block position="0,0,0" color="#FF8000" leader="true" kind="nest"/>
    <blocksLine plane="0" line="0" values="01111"/>
    <blockBox boxOrigin="0,1,0" boxSize="5,4,2"/>
  </blockList>
  <targetList>
    <target format="csg"><csg content="difference() { sphere(4); cube([4,4,4]); }"/></target>
  </targetList>
</world>
