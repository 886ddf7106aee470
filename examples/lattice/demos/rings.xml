<?xml version="1.0"?>
<!-- Three rings of catoms, at right angles. -->
<world family="C3D" gridSize="32,32,45">
  <blockList color="#8A94A6">
    <csg boundingBox="false" offset="false" content="
      module ring() { difference() { cylinder(2.6, 14.2, 14.2, true); cylinder(3, 11.8, 11.8, true); } }
      translate([16, 16, 14.6]) {
        ring();
        rotate([90, 0, 0]) ring();
        rotate([0, 90, 0]) ring();
      }"/>
  </blockList>
</world>
