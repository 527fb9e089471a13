<?xml version="1.0" encoding="UTF-8"?>
<params name="ole-road-1">
  <!-- Figures from TORCS 1.3.7's ole-road-1, by Christos Dimitrakakis and Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2004 by Christos Dimitrakakis
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="grass">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="barrier">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="asphalt-lines-ole">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="concrete-patch">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.0035" />
      <attnum name="roughness" unit="mm" val="1.0" />
      <attnum name="roughness wavelength" unit="cm" val="5.0" />
    </section>
    <section name="cracked-asphalt">
      <attnum name="friction" val="0.8" />
      <attnum name="rolling resistance" val="0.0035" />
      <attnum name="roughness" unit="mm" val="1.0" />
      <attnum name="roughness wavelength" unit="cm" val="5.0" />
    </section>
    <section name="patched-asphalt-1">
      <attnum name="friction" val="0.95" />
      <attnum name="rolling resistance" val="0.0035" />
      <attnum name="roughness" unit="mm" val="1.0" />
      <attnum name="roughness wavelength" unit="cm" val="20.0" />
    </section>
    <section name="patched-asphalt-2">
      <attnum name="friction" val="0.95" />
      <attnum name="rolling resistance" val="0.0035" />
      <attnum name="roughness" unit="mm" val="1.0" />
      <attnum name="roughness wavelength" unit="cm" val="20.0" />
    </section>
    <section name="ole-concrete-side">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" unit="mm" val="0.5" />
      <attnum name="roughness wavelength" unit="cm" val="5.0" />
    </section>
    <section name="ole-concrete-pits">
      <attnum name="friction" val="1.1" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" unit="mm" val="0.5" />
      <attnum name="roughness wavelength" unit="cm" val="5.0" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Olethros Road 1" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="10.0" />
    <attnum name="profil steps length" unit="m" val="10" />
    <section name="Pits">
      <attstr name="side" val="left" />
      <attstr name="entry" val="s1" />
      <attstr name="start" val="s2" />
      <attstr name="end" val="s2b" />
      <attstr name="exit" val="s3" />
    </section>
    <section name="Track Segments">
      <section name="s1">
        <attstr name="surface" val="asphalt-lines-ole" />
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <section name="Left Side">
          <attnum name="start width" val="5" />
          <attnum name="end width" val="15" />
          <attstr name="surface" val="ole-concrete-side" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="cracked-asphalt" />
          <attnum name="start width" val="5.0" />
        </section>
      </section>
      <section name="s2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="250" />
        <section name="Left Side">
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
          <attstr name="surface" val="ole-concrete-pits" />
        </section>
      </section>
      <section name="s2b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <section name="Left Side">
          <attnum name="start width" val="15" />
          <attnum name="end width" val="15" />
          <attstr name="surface" val="ole-concrete-pits" />
        </section>
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="grade" unit="%" val="0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <section name="Left Side">
          <attstr name="surface" val="ole-concrete-side" />
          <attnum name="end width" val="5" />
        </section>
      </section>
      <section name="turn1-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="10" />
        <attstr name="profil" val="spline" />
        <attnum name="banking end" unit="deg" val="-2.0" />
        <attnum name="grade" unit="%" val="1" />
        <section name="Left Side">
          <attstr name="surface" val="cracked-asphalt" />
          <attnum name="end width" val="5" />
        </section>
      </section>
      <section name="turn1-2">
        <attnum name="profil steps length" unit="m" val="5" />
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="banking end" unit="deg" val="-5.0" />
      </section>
      <section name="turn1-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="10" />
        <attnum name="banking end" unit="deg" val="-10.0" />
      </section>
      <section name="turn1-4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="70" />
        <attnum name="arc" unit="deg" val="10" />
      </section>
      <section name="turn1-5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="30" />
      </section>
      <section name="turn1-6">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="7" />
        <attnum name="banking end" unit="deg" val="-5.0" />
      </section>
      <section name="turn1-6a">
        <attstr name="type" val="lft" />
        <attstr name="surface" val="concrete-patch" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="1" />
        <attnum name="banking end" unit="deg" val="-5.0" />
        <attnum name="grade" unit="%" val="5" />
      </section>
      <section name="turn1-6b">
        <attstr name="type" val="lft" />
        <attstr name="surface" val="concrete-patch" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="1" />
        <attnum name="banking end" unit="deg" val="-5.0" />
        <attnum name="grade" unit="%" val="1" />
      </section>
      <section name="turn1-6c">
        <attstr name="type" val="lft" />
        <attstr name="surface" val="concrete-patch" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="1" />
        <attnum name="banking end" unit="deg" val="-5.0" />
        <attnum name="grade" unit="%" val="-4" />
      </section>
      <section name="turn1-7">
        <attnum name="profil steps length" unit="m" val="10" />
        <attstr name="type" val="lft" />
        <attstr name="surface" val="asphalt-lines-ole" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="banking end" unit="deg" val="2.0" />
        <attnum name="grade" unit="%" val="1" />
      </section>
      <section name="turn2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="120" />
        <attnum name="banking end" unit="deg" val="-2.0" />
      </section>
      <section name="turn3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="grade" unit="%" val="2" />
      </section>
      <section name="turn4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="banking end" unit="deg" val="-3.0" />
      </section>
      <section name="s4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="25" />
        <attnum name="banking end" unit="deg" val="-15.0" />
        <attnum name="grade" unit="%" val="1" />
      </section>
      <section name="s4a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="patched-asphalt-2" />
      </section>
      <section name="s4b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="123" />
        <attstr name="surface" val="asphalt-lines-ole" />
      </section>
      <section name="s4c">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val=".5" />
        <attstr name="surface" val="concrete-patch" />
        <attnum name="grade" unit="%" val="10" />
      </section>
      <section name="s4d">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="1" />
        <attstr name="surface" val="concrete-patch" />
        <attnum name="grade" unit="%" val="1" />
      </section>
      <section name="s4e">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val=".5" />
        <attstr name="surface" val="concrete-patch" />
        <attnum name="grade" unit="%" val="-9" />
      </section>
      <section name="s4f">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="200" />
        <attstr name="surface" val="asphalt-lines-ole" />
        <attnum name="grade" unit="%" val="1" />
      </section>
      <section name="turn5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="100" />
        <attnum name="banking end" unit="deg" val="-15.0" />
        <attnum name="grade" unit="%" val="1" />
      </section>
      <section name="turn5b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="banking end" unit="deg" val="-15.0" />
      </section>
      <section name="s5">
        <attnum name="profil steps length" unit="m" val="5" />
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="35" />
        <attstr name="surface" val="asphalt-lines-ole" />
        <attnum name="banking end" unit="deg" val="-5.0" />
        <attnum name="grade" unit="%" val="5" />
      </section>
      <section name="s5a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attstr name="surface" val="patched-asphalt-1" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="grade" unit="%" val="5" />
      </section>
      <section name="s5b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="15" />
        <attstr name="surface" val="asphalt-lines-ole" />
        <attnum name="banking end" unit="deg" val="5.0" />
        <attnum name="grade" unit="%" val="5" />
      </section>
      <section name="turn6-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="banking end" unit="deg" val="-10.0" />
      </section>
      <section name="turn6-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="banking end" unit="deg" val="-10.0" />
      </section>
      <section name="s6-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10" />
        <attstr name="surface" val="asphalt-lines-ole" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="grade" unit="%" val="2" />
      </section>
      <section name="s6-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attstr name="surface" val="patched-asphalt-1" />
        <attnum name="grade" unit="%" val="5" />
      </section>
      <section name="s6-3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="90" />
        <attstr name="surface" val="asphalt-lines-ole" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="grade" unit="%" val="2" />
      </section>
      <section name="s6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50" />
        <attnum name="banking end" unit="deg" val="5.0" />
      </section>
      <section name="turn7-1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="30" />
      </section>
      <section name="turn7-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="30" />
      </section>
      <section name="turn7-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="30" />
      </section>
      <section name="turn7-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="15" />
      </section>
      <section name="turn7-5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="120" />
        <attnum name="arc" unit="deg" val="15" />
        <attnum name="banking end" unit="deg" val="-5.0" />
      </section>
      <section name="s7">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="200" />
        <attnum name="banking end" unit="deg" val="-7.5" />
        <attnum name="grade" unit="%" val="5" />
      </section>
      <section name="turn8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="banking end" unit="deg" val="-10.0" />
      </section>
      <section name="s8a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="grade" unit="%" val="10" />
      </section>
      <section name="s8b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
      </section>
      <section name="chicane1-1">
        <attnum name="profil steps length" unit="m" val="2" />
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="banking end" unit="deg" val="5.0" />
      </section>
      <section name="chicane1-2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="banking end" unit="deg" val="0.0" />
      </section>
      <section name="chicane1-3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="banking end" unit="deg" val="-1.0" />
      </section>
      <section name="chicane1-4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="banking end" unit="deg" val="0.0" />
      </section>
      <section name="s8c">
        <attnum name="profil steps length" unit="m" val="5" />
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="banking end" unit="deg" val="-10.0" />
        <attnum name="grade" unit="%" val="4" />
      </section>
      <section name="turn9-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="60" />
      </section>
      <section name="turn9-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="300" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="banking end" unit="deg" val="5.0" />
        <attnum name="grade" unit="%" val="-1" />
      </section>
      <section name="turn9-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="banking end" unit="deg" val="5.0" />
        <attnum name="grade" unit="%" val="1" />
      </section>
      <section name="turn9-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="15" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="grade" unit="%" val="-1.5" />
      </section>
      <section name="turn9-5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="30" />
        <attnum name="arc" unit="deg" val="5" />
        <attnum name="banking end" unit="deg" val="0.0" />
      </section>
      <section name="turn9-6">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="25" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="grade" unit="%" val="2.5" />
      </section>
      <section name="turn9-7">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="35" />
        <attnum name="banking end" unit="deg" val="0.0" />
      </section>
      <section name="s9">
        <attnum name="profil steps length" unit="m" val="10" />
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="grade" unit="%" val="-2" />
      </section>
      <section name="s9a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="10.0" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="grade" unit="%" val="-2" />
      </section>
      <section name="s9b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attstr name="surface" val="patched-asphalt-1" />
        <attnum name="banking end" unit="deg" val="0.0" />
        <attnum name="grade" unit="%" val="-2" />
      </section>
      <section name="s9c">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="190.0" />
        <attstr name="surface" val="asphalt-lines-ole" />
        <attnum name="banking end" unit="deg" val="-5.0" />
        <attnum name="grade" unit="%" val="-2" />
      </section>
      <section name="turn10-1">
        <attnum name="profil steps length" unit="m" val="5" />
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="250" />
        <attnum name="arc" unit="deg" val="45" />
        <attnum name="grade" unit="%" val="-3" />
      </section>
      <section name="turn10-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="banking end" unit="deg" val="5.0" />
      </section>
      <section name="turn10-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="turn10-4">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="80" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="banking end" unit="deg" val="5.0" />
      </section>
      <section name="turn10-5">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="160" />
        <attnum name="arc" unit="deg" val="15" />
        <attnum name="banking end" unit="deg" val="-5.0" />
      </section>
      <section name="turn10-6">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="45" />
      </section>
      <section name="s10">
        <attnum name="profil steps length" unit="m" val="10" />
        <attstr name="type" val="str" />
        <attstr name="surface" val="patched-asphalt-2" />
        <attnum name="lg" unit="m" val="50.0" />
        <attnum name="grade" unit="%" val="0" />
      </section>
      <section name="turn11">
        <attstr name="type" val="lft" />
        <attstr name="surface" val="asphalt-lines-ole" />
        <attnum name="radius" unit="m" val="601.74" />
        <attnum name="arc" unit="deg" val="90" />
        <attnum name="z end" val="0" />
      </section>
      <section name="s11">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attnum name="banking end" unit="deg" val="-2.0" />
      </section>
      <section name="turn12">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="5" />
      </section>
      <section name="s12">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="159.182808" />
        <attnum name="banking end" unit="deg" val="0.0" />
      </section>
    </section>
  </section>
</params>
