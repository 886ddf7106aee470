<?xml version="1.0"?>
<!-- A heap of catoms becomes a toadstool, whose cap overhangs on both sides. -->
<world family="C2D" gridSize="60,1,26">
  <blockList color="#8A94A6">
    <blockBox boxOrigin="0,0,0" boxSize="19,1,17"/>
    <blockBox boxOrigin="5,0,17" boxSize="9,1,1"/>
    <blockBox boxOrigin="19,0,0" boxSize="6,1,1"/>
  </blockList>
  <targetList>
    <target format="csg">
      <csg boundingBox="false" content="
        translate([40, 2.5, 0]) union() {
          color([0.33, 0.62, 0.36]) cube([32.2, 9, 0.2], true);
          color([1, 1, 1]) translate([-6.5, 0, 12.1]) sphere(1.2);
          color([1, 1, 1]) translate([-2, 0, 15.6]) sphere(1.2);
          color([1, 1, 1]) translate([1, 0, 12.1]) sphere(1.4);
          color([1, 1, 1]) translate([5.5, 0, 14.7]) sphere(1.2);
          color([0.85, 0.18, 0.16]) intersection() {
            translate([0, 0, 7]) sphere(12.2);
            translate([-15, -5, 8.5]) cube([30, 10, 15]);
          }
          color([0.96, 0.9, 0.76]) translate([-3.7, -5, 0]) cube([7.4, 10, 9]);
        }"/>
    </target>
  </targetList>
</world>
