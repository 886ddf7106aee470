<?xml version="1.0"?>
<!-- A block of cubes becomes a stepped pyramid. Its middle lanes borrow from the outer ones. -->
<world family="RB" gridSize="24,13,9">
  <blockList color="#8A94A6">
    <blockBox boxOrigin="0,0,0" boxSize="7,13,5"/>
    <blockBox boxOrigin="7,0,0" boxSize="2,13,1"/>
  </blockList>
  <targetList>
    <target format="csg">
      <csg boundingBox="false" content="
        union() {
          color([0.33, 0.62, 0.36]) translate([7.5, -0.5, -0.5]) cube([15, 13, 1]);
          for (z = [1 : 6])
            color([0.7 + z / 20, 0.3 + z / 10, 0.2 + z / 30])
              translate([16, 6, z]) cube([13 - 2 * z, 13 - 2 * z, 1], true);
        }"/>
    </target>
  </targetList>
</world>
