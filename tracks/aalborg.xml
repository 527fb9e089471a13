<?xml version="1.0" encoding="UTF-8"?>
<params name="aalborg">
  <!-- Figures from TORCS 1.3.7's aalborg, by Torben Thellefsen, Eric Espié and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2000-2005 by Eric Espie, Bernhard Wymann
       Written by scripts/bundle_world.py. -->
  <section name="Header">
    <attstr name="name" val="Aalborg" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" val="10.0" />
    <attstr name="surface" val="asphalt-aa-bw1" />
    <attnum name="profil steps length" unit="m" val="9" />
    <section name="Left Side">
      <attnum name="width" unit="m" val="3.0" />
      <attstr name="surface" val="asphalt-aa-1-l" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Right Side">
      <attnum name="width" unit="m" val="3.0" />
      <attstr name="surface" val="asphalt-aa-bw1-pit" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="barrier-aa-1-bw" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="barrier-aa-1-bw" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="400" />
      <attstr name="start" val="403" />
      <attstr name="end" val="10" />
      <attstr name="exit" val="11" />
    </section>
    <section name="Track Segments">
      <section name="10">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120.0" />
        <attnum name="z start" val="0" />
        <attnum name="grade" unit="%" val="-3" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="-4" />
        <attnum name="profil steps length" unit="m" val="9" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-aa-bw1-pit" />
          <attnum name="start width" val="10" />
        </section>
        <section name="Left Side">
          <attnum name="width" unit="m" val="2.0" />
        </section>
      </section>
      <section name="11">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-aa-bw1-lo" />
        <attnum name="lg" unit="m" val="59.94125" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <attstr name="profil" val="spline" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="9" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-aa-bw1-pre" />
          <attnum name="end width" val="2.0" />
        </section>
      </section>
      <section name="20">
        <attstr name="type" val="rgt" />
        <attstr name="surface" val="asphalt-aa-bw1" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="radius" unit="m" val="12.192" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Right Border">
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="15.0" />
        </section>
      </section>
      <section name="22">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="12.192" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="profil steps length" unit="m" val="3" />
      </section>
      <section name="30">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="20.00" />
        <attnum name="profil steps length" unit="m" val="10" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="2.0" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="2.0" />
        </section>
      </section>
      <section name="32">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="71.44" />
        <attnum name="profil steps length" unit="m" val="10" />
      </section>
      <section name="40">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="192.024" />
        <attnum name="arc" unit="deg" val="15" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="profil steps length" unit="m" val="9" />
      </section>
      <section name="50">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="27.432" />
        <attnum name="banking end" unit="deg" val="-1.0" />
        <attnum name="profil steps length" unit="m" val="9" />
      </section>
      <section name="60">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="15.24" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Left Border">
          <attstr name="surface" val="curb-aa-bw-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="0.0" />
        </section>
      </section>
      <section name="70">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="68.58" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="profil end tangent" unit="%" val="-3" />
        <attnum name="profil steps length" unit="m" val="9" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="2.0" />
        </section>
      </section>
      <section name="80">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="15.24" />
        <attnum name="arc" unit="deg" val="135" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Right Border">
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="0.0" />
        </section>
      </section>
      <section name="90">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="45.72" />
        <attnum name="profil steps length" unit="m" val="9" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="2.0" />
        </section>
      </section>
      <section name="100">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="12.192" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Right Border">
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="0.0" />
        </section>
      </section>
      <section name="110">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="36.576" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="profil steps length" unit="m" val="4" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="2.0" />
        </section>
      </section>
      <section name="120">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="6.096" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="9" />
      </section>
      <section name="130">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="12.192" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Left Border">
          <attstr name="surface" val="curb-aa-bw-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="0.0" />
        </section>
      </section>
      <section name="140">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="18.3873" />
        <attnum name="profil steps length" unit="m" val="10" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="2.0" />
        </section>
      </section>
      <section name="150">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="36.576" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="profil steps length" unit="m" val="5" />
      </section>
      <section name="160">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="274.32" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="profil steps length" unit="m" val="9" />
        <section name="Left Side">
          <attnum name="end width" val="10.0" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="10.0" />
        </section>
      </section>
      <section name="170">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="15.576" />
        <attnum name="profil steps length" unit="m" val="9" />
        <section name="Right Barrier">
          <attstr name="surface" val="wall-aa-2-bw" />
        </section>
      </section>
      <section name="171">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="6.0" />
        <attnum name="profil steps length" unit="m" val="9" />
        <section name="Right Barrier">
          <attstr name="surface" val="wall-aa-1-bw" />
        </section>
      </section>
      <section name="172">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-aa-bw2-s" />
        <attnum name="lg" unit="m" val="15.0" />
        <attnum name="profil steps length" unit="m" val="9" />
        <section name="Left Side">
          <attstr name="surface" val="asphalt-g-aa-1-l" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall-aa-2-bw" />
        </section>
      </section>
      <section name="180">
        <attstr name="type" val="rgt" />
        <attstr name="surface" val="asphalt-aa-bw2" />
        <attnum name="radius" unit="m" val="18.288" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Right Border">
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.2" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="8.0" />
          <attstr name="surface" val="asphalt-aa-r-bw2" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="grass-2-aa-bw1-l" />
        </section>
      </section>
      <section name="190">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="626.364" />
        <attnum name="arc" unit="deg" val="27" />
        <attnum name="profil steps length" unit="m" val="15" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="10.0" />
          <attstr name="surface" val="asphalt-aa-r-bw2" />
        </section>
      </section>
      <section name="200">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="374.904" />
        <attnum name="arc" unit="deg" val="15" />
        <attnum name="profil steps length" unit="m" val="15" />
        <section name="Right Barrier">
          <attstr name="surface" val="barrier-aa-1-bw" />
        </section>
      </section>
      <section name="210">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="131.304" />
        <attnum name="profil steps length" unit="m" val="15" />
        <section name="Right Side">
          <attnum name="end width" val="2.0" />
        </section>
      </section>
      <section name="215">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="15.0" />
        <attstr name="surface" val="asphalt-aa-bw2-e" />
        <attnum name="profil steps length" unit="m" val="15" />
        <section name="Right Border">
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="asphalt-aa-bw1-pre" />
          <attnum name="start width" val="0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphalt-g-aa-2-l" />
        </section>
      </section>
      <section name="220">
        <attstr name="type" val="rgt" />
        <attstr name="surface" val="asphalt-aa-bw1" />
        <attnum name="radius" unit="m" val="12.192" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Right Border">
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphalt-aa-1-l" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="wall-aa-2-bw" />
        </section>
      </section>
      <section name="230">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="27.432" />
        <attnum name="grade" unit="%" val="6" />
        <attnum name="profil end tangent" unit="%" val="6" />
        <attnum name="profil steps length" unit="m" val="6" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="2.0" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="8.7" />
        </section>
      </section>
      <section name="240">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="164.592" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="profil steps length" unit="m" val="6" />
        <section name="Left Side">
          <attnum name="end width" val="5.9" />
        </section>
      </section>
      <section name="250">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="36.576" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="grade" unit="%" val="3" />
        <attnum name="profil steps length" unit="m" val="6" />
        <section name="Left Side">
          <attnum name="end width" val="2.0" />
        </section>
      </section>
      <section name="260">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="64.008" />
        <attnum name="arc" unit="deg" val="52" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="5" />
      </section>
      <section name="270">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="15.24" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Left Border">
          <attstr name="surface" val="curb-aa-bw-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="0.0" />
        </section>
      </section>
      <section name="280">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="192.024" />
        <attnum name="profil steps length" unit="m" val="20" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="end width" val="2.0" />
        </section>
      </section>
      <section name="290">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="39.624" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="profil steps length" unit="m" val="5" />
        <section name="Right Border">
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="0.0" />
        </section>
      </section>
      <section name="300">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="15.24" />
        <attnum name="arc" unit="deg" val="100" />
        <attnum name="profil steps length" unit="m" val="3" />
      </section>
      <section name="310">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="15.24" />
        <attnum name="arc" unit="deg" val="95" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Left Border">
          <attstr name="surface" val="curb-aa-bw-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="0.0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="2.0" />
        </section>
      </section>
      <section name="320">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="54.864" />
        <attnum name="profil steps length" unit="m" val="15" />
        <section name="Left Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="start width" val="2.0" />
        </section>
      </section>
      <section name="330">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="131.064" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="profil steps length" unit="m" val="9" />
        <section name="Left Barrier">
          <attstr name="surface" val="barrier-aa-1-bw" />
        </section>
      </section>
      <section name="340">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="30.48" />
        <attnum name="profil steps length" unit="m" val="9" />
      </section>
      <section name="350">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="123.444" />
        <attnum name="arc" unit="deg" val="17" />
        <attnum name="profil steps length" unit="m" val="9" />
      </section>
      <section name="360">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.96" />
        <attnum name="banking end" unit="deg" val="1.0" />
        <attnum name="profil steps length" unit="m" val="9" />
      </section>
      <section name="370">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="15.24" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Right Border">
          <attstr name="surface" val="curb-aa-bw-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.0" />
          <attnum name="width" val="2.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="0.0" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="15.0" />
        </section>
      </section>
      <section name="372">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="15.24" />
        <attnum name="arc" unit="deg" val="126" />
        <attnum name="profil steps length" unit="m" val="3" />
        <section name="Left Side">
          <attnum name="end width" val="2.0" />
        </section>
      </section>
      <section name="380">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="48.768" />
        <attnum name="grade" unit="%" val="-2" />
        <attnum name="banking end" unit="deg" val="-5.0" />
        <attnum name="profil steps length" unit="m" val="6" />
        <section name="Right Border">
          <attnum name="width" val="0.0" />
        </section>
        <section name="Right Side">
          <attnum name="start width" val="2.0" />
        </section>
      </section>
      <section name="390">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="66.92901" />
        <attnum name="arc" unit="deg" val="104" />
        <attnum name="grade" unit="%" val="-3" />
        <attnum name="banking end" unit="deg" val="-3.0" />
        <attnum name="profil steps length" unit="m" val="6" />
        <section name="Right Side">
          <attnum name="end width" val="10" />
        </section>
      </section>
      <section name="400">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-aa-bw1-lo" />
        <attnum name="lg" unit="m" val="58.434202" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="profil steps length" unit="m" val="9" />
        <section name="Right Side">
          <attstr name="surface" val="asphalt-aa-bw1-pre" />
          <attnum name="end width" val="10" />
        </section>
      </section>
      <section name="403">
        <attstr name="type" val="str" />
        <attstr name="surface" val="asphalt-aa-bw1" />
        <attnum name="lg" unit="m" val="120.0" />
        <attnum name="z end" val="0" />
        <attnum name="profil steps length" unit="m" val="9" />
        <section name="Left Side">
          <attnum name="end width" val="3.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="asphalt-aa-bw1-pit" />
        </section>
      </section>
    </section>
  </section>
  <section name="Surfaces">
    <section name="grass">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="asphalt-aa-bw1">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-aa-1-l">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-g-aa-1-l">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-g-aa-2-l">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-aa-bw2-s">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0.007" />
      <attnum name="roughness wavelength" val="0.9" />
    </section>
    <section name="asphalt-aa-bw2-e">
      <attnum name="friction" val="1.15" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0.007" />
      <attnum name="roughness wavelength" val="0.7" />
    </section>
    <section name="asphalt-aa-bw2">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.004" />
      <attnum name="roughness" val="0.015" />
      <attnum name="roughness wavelength" val="0.7" />
    </section>
    <section name="asphalt-aa-r-bw2">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.004" />
      <attnum name="roughness" val="0.015" />
      <attnum name="roughness wavelength" val="0.7" />
    </section>
    <section name="asphalt-aa-bw1-lo">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-aa-bw1-pre">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.007" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphalt-aa-bw1-pit">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.007" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="grass-2-aa-bw1-l">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="1.2" />
    </section>
    <section name="curb-aa-bw-r">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="curb-aa-bw-l">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="barrier-aa-1-bw">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="wall-aa-1-bw">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="wall-aa-2-bw">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
  </section>
</params>
