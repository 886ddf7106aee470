<!-- One of everything that an export must keep. -->
<?xml version="1.0" standalone="no" ?>
<parameters rounds="3">fast &amp; <![CDATA[<loose>]]></parameters>
<vs>
  <visuals>
    <window size="800x600" backgroundColor="#4d4dd0" gradientColor="black"/>
    <render shadows="on" grid="off"/>
  </visuals>
  <world gridSize="8, 8, 4" family="Catoms3D" maxSimulationTime="2mn" weather="dry">
    <camera target="1,2,3" thetaPhiDist="10,20,300" fov="35" near="1" far="900"/>
    <spotlight target="4,5,6" directionSpherical="45,60,500" angle="40"/>
    <customization><rotationDelay multiplier="0.5"/></customization>
    <blockList color="grey" orientation="3" ids="MANUAL" blockSize="10,10,10">
      <block id="70" position="1,1,0" leader="true" name="café &quot;one&quot;"/>
      <block id="9223372036854775808" position="2,1,0" orientation="0" colour="255,0,0"/>
      <block id="5" position="1,1,1" orientation="23"><sensor range="2"/></block>
    </blockList>
    <obstacleList color="brown">
      <obstacle position="7,7,3" soft="yes"/>
    </obstacleList>
    <targetList>
      <target format="grid">
        <cell position="0,0,0" color="blue"/>
        <targetLine line="2" plane="1" values="01"/>
      </target>
      <target format="relativeGrid"><cell position="-1,0,0"/></target>
      <target format="csg">
        <csg boundingBox="false" translate="2,2,0" content="color([0,1,0])
          cube([1,1,0.5]);"/>
      </target>
    </targetList>
  </world>
</vs>
