<?xml version="1.0" encoding="UTF-8" standalone="no" ?>
<vs>
  <parameters rounds="3">fast &amp;
&lt;loose&gt;</parameters>
  <visuals>
    <window size="800x600" backgroundColor="#4d4dd0" gradientColor="black"/>
    <render shadows="on" grid="off"/>
  </visuals>
  <world gridSize="8,8,4" family="C3D" maxSimulationTime="2mn" weather="dry" myriadFormat="1">
    <camera target="1,2,3" thetaPhiDist="10,20,300" fov="35" near="1" far="900"/>
    <spotlight target="4,5,6" directionSpherical="45,60,500" angle="40"/>
    <customization>
      <motionDelay multiplier="0.5"/>
    </customization>
    <blockList color="grey" blockSize="10,10,10" ids="MANUAL">
      <block position="1,1,1" color="#808080" orientation="23" id="5">
        <sensor range="2"/>
      </block>
      <block position="1,1,0" color="#808080" orientation="3" id="70" leader="true" name="café &quot;one&quot;"/>
      <block position="2,1,0" color="#FF0000" id="9223372036854775808"/>
    </blockList>
    <obstacleList color="brown">
      <obstacle position="7,7,3" color="#994C00" soft="yes"/>
    </obstacleList>
    <targetList>
      <target format="grid">
        <cell position="0,0,0" color="#0000FF"/>
        <cell position="1,2,1" color="#000000"/>
      </target>
      <target format="relativeGrid">
        <cell position="-1,0,0" color="#000000"/>
      </target>
      <target format="csg">
        <csg boundingBox="false" translate="2,2,0" content="color([0,1,0])
          cube([1,1,0.5]);"/>
      </target>
    </targetList>
  </world>
</vs>
