<fmiModelDescription fmiVersion="3.0">
  <CoSimulation modelIdentifier="plant"><SourceFiles><File name="plant.txt"/></SourceFiles></CoSimulation>
  <ModelVariables><Int32 name="body.m" valueReference="1" causality="parameter" start="1"/></ModelVariables>
</fmiModelDescription>
