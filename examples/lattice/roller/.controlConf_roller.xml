<?xml version="1.0" standalone="no" ?>
<vs>
    <visuals />
    <world gridSize="8,4,3">
        <blockList>
            <block position="5,1,1" color="#00FF00" orientation="3" />
            <block position="1,1,0" color="#00FF00" orientation="0" />
            <block position="2,1,0" color="#00FF00" orientation="0" />
            <block position="3,1,0" color="#00FF00" orientation="0" />
            <block position="4,1,0" color="#00FF00" orientation="0" />
            <block position="5,1,0" color="#00FF00" orientation="0" />
            <block position="6,1,0" color="#00FF00" orientation="0" />
            <block position="1,2,0" color="#00FF00" orientation="0" />
            <block position="2,2,0" color="#00FF00" orientation="0" />
            <block position="3,2,0" color="#00FF00" orientation="0" />
            <block position="4,2,0" color="#00FF00" orientation="0" />
            <block position="5,2,0" color="#00FF00" orientation="0" />
            <block position="6,2,0" color="#00FF00" orientation="0" />
        </blockList>
    </world>
</vs>
