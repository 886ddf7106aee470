<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="Car" guid="myriad-convoy-car-1"
  description="A car whose acceleration follows the demand with a first-order lag">
  <CoSimulation modelIdentifier="car" canHandleVariableCommunicationStepSize="true">
    <SourceFiles>
      <File name="car.c"/>
    </SourceFiles>
  </CoSimulation>
  <UnitDefinitions>
    <Unit name="s"/>
    <Unit name="m"/>
    <Unit name="m/s"/>
    <Unit name="m/s2"/>
  </UnitDefinitions>
  <DefaultExperiment stepSize="0.05"/>
  <ModelVariables>
    <ScalarVariable name="lag" valueReference="0" causality="parameter" variability="tunable">
      <Real start="0.2" unit="s"/>
    </ScalarVariable>
    <ScalarVariable name="place" valueReference="1" causality="parameter" variability="fixed">
      <Real start="0"/>
    </ScalarVariable>
    <ScalarVariable name="gap" valueReference="2" causality="parameter" variability="fixed">
      <Real start="10" unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="demand" valueReference="3" causality="input">
      <Real start="0" unit="m/s2"/>
    </ScalarVariable>
    <ScalarVariable name="position" valueReference="4" causality="output">
      <Real unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="speed" valueReference="5" causality="output">
      <Real unit="m/s"/>
    </ScalarVariable>
    <ScalarVariable name="acceleration" valueReference="6" causality="output">
      <Real unit="m/s2"/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs>
      <Unknown index="5" dependencies=""/>
      <Unknown index="6" dependencies=""/>
      <Unknown index="7" dependencies=""/>
    </Outputs>
    <InitialUnknowns>
      <Unknown index="5"/>
      <Unknown index="6"/>
      <Unknown index="7"/>
    </InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
