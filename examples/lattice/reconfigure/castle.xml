<?xml version="1.0"?>
<!-- A block of cubes becomes a castle, with four towers, battlements and two gateways. -->
<world family="RB" gridSize="27,13,11">
  <blockList color="#8A94A6">
    <blockBox boxOrigin="0,0,0" boxSize="10,13,4"/>
    <blockBox boxOrigin="3,4,4" boxSize="3,5,1"/>
    <blockBox boxOrigin="10,0,0" boxSize="2,13,1"/>
  </blockList>
  <targetList>
    <target format="csg">
      <csg boundingBox="false" content="
        translate([10.5, -0.5, -0.5]) union() {
          color([0.33, 0.62, 0.36]) cube([15, 13, 1]);
          for (x = [2 : 10 : 12]) for (y = [0 : 10 : 10]) translate([x, y, 1]) union() {
            color([0.93, 0.87, 0.74]) cube([3, 3, 6]);
            color([0.8, 0.22, 0.2]) translate([0, 0, 6]) cube([3, 3, 1]);
            color([0.8, 0.22, 0.2]) translate([1, 1, 7]) cube([1, 1, 2]);
          }
          color([0.78, 0.68, 0.54]) difference() {
            translate([3, 1, 1]) cube([11, 11, 5]);
            translate([4, 2, 1]) cube([9, 9, 5]);
            translate([7, 0, 1]) cube([3, 13, 3]);
            for (i = [3 : 2 : 9]) union() {
              translate([i + 2, 0, 5]) cube([1, 13, 1]);
              translate([0, i, 5]) cube([15, 1, 1]);
            }
          }
        }"/>
    </target>
  </targetList>
</world>
