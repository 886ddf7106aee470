<?xml version="1.0"?>
<!-- A block of cubes becomes a temple. Its beams are built out over empty space. -->
<world family="RB" gridSize="29,9,12">
  <blockList color="#8A94A6">
    <blockBox boxOrigin="0,0,0" boxSize="9,9,5"/>
    <blockBox boxOrigin="9,0,0" boxSize="3,9,1"/>
  </blockList>
  <targetList>
    <target format="csg">
      <csg boundingBox="false" content="
        translate([10.5, -0.5, -0.5]) union() {
          color([0.25, 0.5, 0.75]) cube([17, 9, 1]);
          for (x = [3 : 4 : 15]) for (y = [1 : 3 : 7])
            color([0.96, 0.94, 0.88]) translate([x, y, 1]) cube([1, 1, 4]);
          color([0.96, 0.94, 0.88]) translate([3, 1, 1]) cube([1, 7, 4]);
          color([0.9, 0.75, 0.45]) translate([3, 1, 5]) cube([13, 7, 1]);
          for (z = [1 : 3])
            color([0.7 + z / 15, 0.2 + z / 15, 0.2]) translate([3, 1 + z, 5 + z]) cube([13, 7 - 2 * z, 1]);
          for (x = [3 : 2 : 15]) color([1, 0.84, 0]) translate([x, 4, 9]) cube([1, 1, 1]);
        }"/>
    </target>
  </targetList>
</world>
