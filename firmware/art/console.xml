<?xml version="1.0" encoding="UTF-8"?>
<!--
  The art and tunes that the firmware's own code uses. gamec names each in assets.h: "frog-up" is assets::kFrogUp.

    <floor name art [bank="text"]/>                    a screen::Tile
    <tiles name art [floor] [mirror] [bank="text"]/>   the address of its tiles, row by row, and kNameColumns
    <sprite name art [mirror] [flip]/>                 an address for video_sprite
    <tune name file/>                                  an address for sound::play

  Whatever a game uses too is stored only once.
-->
<console>
  <font art="font.png"/>

  <!-- The shell -->
  <tiles name="logo" art="logo.png" bank="text"/>
  <tune name="title-tune" file="title.tune"/>
  <tune name="select-tune" file="select.tune"/>

  <!-- Shared -->
  <floor name="road" art="road.png"/>
  <floor name="water" art="water.png"/>
  <floor name="grass" art="grass.png"/>
  <floor name="hedge" art="hedge.png"/>
  <tiles name="log" art="log.png" floor="water.png"/>
  <sprite name="frog-up" art="frog-up.png"/>

  <!-- Ribbit -->
</console>
