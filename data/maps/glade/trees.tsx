<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="trees" tilewidth="48" tileheight="48" tilecount="7" columns="7" objectalignment="bottom">
 <image source="trees.png" width="336" height="48"/>
</tileset>
