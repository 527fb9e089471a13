<?xml version="1.0" encoding="UTF-8"?>
<params name="alpine-2">
  <!-- Figures from TORCS 1.3.7's alpine-2, by Danny Schellhammer. GPL-2.0-or-later.
       Its file's notice: (C) 2005 by Charalampos Alexopoulos
       Written by scripts/bundle_world.py. -->
  <section name="Surfaces">
    <section name="barrier">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
      <attnum name="dammage" val="10" />
    </section>
    <section name="wall2">
      <attnum name="friction" val="0.1" />
    </section>
    <section name="a2-road">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="a2-road-pits">
      <attnum name="friction" val="1.05" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0.004" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="a2-road-gravel">
      <attnum name="friction" val="0.9" />
      <attnum name="rolling resistance" val="0.02" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="3.0" />
    </section>
    <section name="a2-gravel">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.2" />
      <attnum name="roughness" val="0.06" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
  </section>
  <section name="Header">
    <attstr name="name" val="Alpine 2" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="10.0" />
    <attnum name="profil steps length" unit="m" val="4.0" />
    <attstr name="surface" val="a2-road" />
    <section name="Left Side">
      <attstr name="surface" val="a2-gravel" />
    </section>
    <section name="Left Border">
      <attnum name="width" unit="m" val="0.5" />
      <attnum name="height" unit="m" val="0.05" />
      <attstr name="surface" val="a2-road-gravel" />
      <attstr name="style" val="plan" />
    </section>
    <section name="Left Barrier">
      <attstr name="surface" val="barrier" />
    </section>
    <section name="Right Side">
      <attstr name="surface" val="a2-gravel" />
    </section>
    <section name="Right Border">
      <attnum name="width" unit="m" val="0.5" />
      <attnum name="height" unit="m" val="0.05" />
      <attstr name="surface" val="a2-road-gravel" />
      <attstr name="style" val="plan" />
    </section>
    <section name="Right Barrier">
      <attstr name="surface" val="barrier" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="straight 37" />
      <attstr name="start" val="straight 38" />
      <attstr name="end" val="straight 1" />
      <attstr name="exit" val="straight 2" />
    </section>
    <section name="Track Segments">
      <section name="straight 1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="90.0" />
        <attnum name="z start" unit="m" val="0.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="2" />
          <attstr name="surface" val="a2-gravel" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="a2-road-gravel" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15" />
          <attnum name="end width" unit="m" val="15" />
          <attstr name="surface" val="a2-road-pits" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="a2-road" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="straight 2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="60.0" />
        <attnum name="z start" unit="m" val="0.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="2" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15" />
          <attnum name="end width" unit="m" val="2" />
          <attstr name="surface" val="a2-road" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="170.0" />
        <attnum name="z start" unit="m" val="0.0" />
        <attnum name="z end" unit="m" val="5.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="0.5" />
          <attstr name="surface" val="a2-gravel" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="a2-road-gravel" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 4">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="150.0" />
        <attnum name="z start" unit="m" val="5.0" />
        <attnum name="z end" unit="m" val="10.0" />
        <attnum name="profil start tangent" unit="%" val="5" />
        <attnum name="profil end tangent" unit="%" val="10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 5">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="120" />
        <attnum name="radius" unit="m" val="70.0" />
        <attnum name="z start" unit="m" val="10.0" />
        <attnum name="z end" unit="m" val="35.0" />
        <attnum name="profil start tangent" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120.0" />
        <attnum name="z start" unit="m" val="35.0" />
        <attnum name="z end" unit="m" val="45.0" />
        <attnum name="profil start tangent" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 7">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="100.0" />
        <attnum name="z start" unit="m" val="45.0" />
        <attnum name="z end" unit="m" val="40.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="-7" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 8">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="20.0" />
        <attnum name="radius" unit="m" val="100.0" />
        <attnum name="z start" unit="m" val="40.0" />
        <attnum name="z end" unit="m" val="38.0" />
        <attnum name="profil start tangent" unit="%" val="-7" />
        <attnum name="profil end tangent" unit="%" val="-10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 9">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120.0" />
        <attnum name="z start" unit="m" val="38.0" />
        <attnum name="z end" unit="m" val="30.0" />
        <attnum name="profil start tangent" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 10">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="140.0" />
        <attnum name="radius" unit="m" val="50.0" />
        <attnum name="z start" unit="m" val="30.0" />
        <attnum name="z end" unit="m" val="40.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 11">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="220.0" />
        <attnum name="z start" unit="m" val="40.0" />
        <attnum name="z end" unit="m" val="60.0" />
        <attnum name="profil start tangent" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 12">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="180.0" />
        <attnum name="radius" unit="m" val="40.0" />
        <attnum name="z start" unit="m" val="60.0" />
        <attnum name="z end" unit="m" val="45.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="-10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 13">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150.0" />
        <attnum name="z start" unit="m" val="45.0" />
        <attnum name="z end" unit="m" val="30.0" />
        <attnum name="profil start tangent" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 14">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="50.0" />
        <attnum name="z start" unit="m" val="30.0" />
        <attnum name="z end" unit="m" val="25.0" />
        <attnum name="profil start tangent" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 15">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="120.0" />
        <attnum name="z start" unit="m" val="25.0" />
        <attnum name="z end" unit="m" val="30.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 16">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="50.0" />
        <attnum name="z start" unit="m" val="30.0" />
        <attnum name="z end" unit="m" val="35.0" />
        <attnum name="profil start tangent" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 17">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="65.0" />
        <attnum name="z start" unit="m" val="35.0" />
        <attnum name="z end" unit="m" val="35.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="wall2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall2" />
        </section>
      </section>
      <section name="straight 18">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="35.0" />
        <attnum name="z start" unit="m" val="35.0" />
        <attnum name="z end" unit="m" val="37.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="curve 19">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="radius" unit="m" val="50.0" />
        <attnum name="z start" unit="m" val="37.0" />
        <attnum name="z end" unit="m" val="42.0" />
        <attnum name="profil start tangent" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 20">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="70.0" />
        <attnum name="z start" unit="m" val="42.0" />
        <attnum name="z end" unit="m" val="44.0" />
        <attnum name="profil start tangent" unit="%" val="10" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 21">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="40.0" />
        <attnum name="z start" unit="m" val="44.0" />
        <attnum name="z end" unit="m" val="40.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="-10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 22">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="150" />
        <attnum name="radius" unit="m" val="40.0" />
        <attnum name="z start" unit="m" val="40.0" />
        <attnum name="z end" unit="m" val="30.0" />
        <attnum name="profil start tangent" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 23">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="360.0" />
        <attnum name="z start" unit="m" val="30.0" />
        <attnum name="z end" unit="m" val="60.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 24">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="20.0" />
        <attnum name="z start" unit="m" val="60.0" />
        <attnum name="z end" unit="m" val="60.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 25">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100.0" />
        <attnum name="z start" unit="m" val="60.0" />
        <attnum name="z end" unit="m" val="60.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
          <attstr name="surface" val="a2-road" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="a2-road" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
          <attstr name="surface" val="a2-road" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="a2-road" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 26">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="70.0" />
        <attnum name="radius" unit="m" val="50.0" />
        <attnum name="z start" unit="m" val="60.0" />
        <attnum name="z end" unit="m" val="55.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="-10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
          <attstr name="surface" val="a2-gravel" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="a2-road-gravel" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
          <attstr name="surface" val="a2-gravel" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
          <attstr name="surface" val="a2-road-gravel" />
        </section>
      </section>
      <section name="straight 27">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="112.0" />
        <attnum name="z start" unit="m" val="55.0" />
        <attnum name="z end" unit="m" val="40.0" />
        <attnum name="profil start tangent" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="-20" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 28">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="50.0" />
        <attnum name="radius" unit="m" val="50.0" />
        <attnum name="z start" unit="m" val="40.0" />
        <attnum name="z end" unit="m" val="32.0" />
        <attnum name="profil start tangent" unit="%" val="-20" />
        <attnum name="profil end tangent" unit="%" val="-20" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 29">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="32.2" />
        <attnum name="z start" unit="m" val="32.0" />
        <attnum name="z end" unit="m" val="25.0" />
        <attnum name="profil start tangent" unit="%" val="-20" />
        <attnum name="profil end tangent" unit="%" val="-15" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="wall2" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="wall2" />
        </section>
      </section>
      <section name="curve 30">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="40.0" />
        <attnum name="radius" unit="m" val="50.0" />
        <attnum name="z start" unit="m" val="25.0" />
        <attnum name="z end" unit="m" val="20.0" />
        <attnum name="profil start tangent" unit="%" val="-15" />
        <attnum name="profil end tangent" unit="%" val="-10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrier" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrier" />
        </section>
      </section>
      <section name="straight 31">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="91.0" />
        <attnum name="z start" unit="m" val="20.0" />
        <attnum name="z end" unit="m" val="10.0" />
        <attnum name="profil start tangent" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="-10" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 32">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="80.0" />
        <attnum name="radius" unit="m" val="80.0" />
        <attnum name="z start" unit="m" val="10.0" />
        <attnum name="z end" unit="m" val="6.0" />
        <attnum name="profil start tangent" unit="%" val="-10" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="0.5" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 33">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="49.5" />
        <attnum name="z start" unit="m" val="6.0" />
        <attnum name="z end" unit="m" val="4.0" />
        <attnum name="profil start tangent" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="-5" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="2" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="0.5" />
          <attnum name="end width" unit="m" val="2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 34">
        <attstr name="type" val="rgt" />
        <attnum name="arc" unit="deg" val="90.0" />
        <attnum name="radius" unit="m" val="110.0" />
        <attnum name="z start" unit="m" val="4.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="profil start tangent" unit="%" val="-5" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="2" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 35">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="42.0" />
        <attnum name="z start" unit="m" val="0.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="2" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="curve 36">
        <attstr name="type" val="lft" />
        <attnum name="arc" unit="deg" val="180" />
        <attnum name="radius" unit="m" val="41.5" />
        <attnum name="z start" unit="m" val="0.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="2" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="2" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 37">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="50.0" />
        <attnum name="z start" unit="m" val="0.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="2" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="15" />
          <attstr name="surface" val="a2-road" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="a2-road" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="straight 38">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150.1" />
        <attnum name="z start" unit="m" val="0.0" />
        <attnum name="z end" unit="m" val="0.0" />
        <attnum name="profil start tangent" unit="%" val="0" />
        <attnum name="profil end tangent" unit="%" val="0" />
        <section name="Left Side">
          <attnum name="start width" unit="m" val="2" />
          <attnum name="end width" unit="m" val="2" />
        </section>
        <section name="Left Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attnum name="start width" unit="m" val="15" />
          <attnum name="end width" unit="m" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" unit="m" val="0.5" />
          <attnum name="height" unit="m" val="0.05" />
          <attstr name="surface" val="a2-road-pits" />
          <attstr name="style" val="plan" />
        </section>
      </section>
    </section>
  </section>
</params>
