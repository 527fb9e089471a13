<?xml version="1.0" encoding="UTF-8"?>
<params name="g-track-2">
  <!-- Figures from TORCS 1.3.7's g-track-2, by Christophe Guionneau and Eric Espié. GPL-2.0-or-later.
       Its file's notice: (C) 2000 C. Guionneau
       Written by scripts/bundle_world.py. -->
  <section name="Header">
    <attstr name="name" val="CG track 2" />
    <attnum name="version" val="4" />
  </section>
  <section name="Main Track">
    <attstr name="surface" val="gasphalt" />
    <attnum name="width" unit="m" val="15.0" />
    <attnum name="profil steps length" unit="m" val="10" />
    <section name="Right Border">
      <attnum name="width" val="1.0" />
      <attstr name="surface" val="g-conc-r" />
      <attstr name="style" val="plan" />
    </section>
    <section name="Right Side">
      <attstr name="surface" val="as-pits" />
      <attnum name="width" val="15.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Left Border">
      <attnum name="width" val="1.0" />
      <attstr name="surface" val="g-asphalt-r" />
      <attstr name="style" val="plan" />
    </section>
    <section name="Left Side">
      <attstr name="surface" val="asphaltl" />
      <attnum name="width" val="5.0" />
      <attstr name="banking type" val="tangent" />
    </section>
    <section name="Pits">
      <attstr name="side" val="right" />
      <attstr name="entry" val="segment line 6" />
      <attstr name="start" val="last segment" />
      <attstr name="end" val="start lane" />
      <attstr name="exit" val="s3" />
    </section>
    <section name="Track Segments">
      <section name="start lane">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="45" />
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierg1" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg1" />
        </section>
      </section>
      <section name="s3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="55" />
        <section name="Right Side">
          <attstr name="surface" val="asphaltr" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="86.01" />
        <attnum name="z end" unit="m" val="-4.0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="20" />
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="asphaltr" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 1">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="200" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="z end" unit="m" val="-5.0" />
        <attnum name="profil steps" val="8" />
        <attnum name="banking end" unit="deg" val="0" />
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="asphaltr" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierg2" />
        </section>
      </section>
      <section name="segment line2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="z end" unit="m" val="-10" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="20" />
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 2">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="z end" unit="m" val="-10" />
        <attnum name="profil steps" val="8" />
        <attnum name="banking end" unit="deg" val="+3" />
        <section name="Right Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="gcurb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg2" />
        </section>
      </section>
      <section name="segment line 3">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="150" />
        <attnum name="z end" unit="m" val="-12" />
        <attnum name="banking end" unit="deg" val="-6" />
        <attnum name="profil steps" val="10" />
        <section name="Left Side">
          <attstr name="surface" val="gsand" />
          <attnum name="width" val="10" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gsand" />
          <attnum name="width" val="20" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="gtire-wall" />
        </section>
      </section>
      <section name="turn 3">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="z end" unit="m" val="-12" />
        <attnum name="banking end" unit="deg" val="-2" />
        <attnum name="profil steps" val="20" />
        <section name="Right Side">
          <attstr name="surface" val="gsand" />
          <attnum name="width" val="20" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-sand-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
      </section>
      <section name="turn 3b">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="60" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="z end" unit="m" val="-12" />
        <attnum name="banking end" unit="deg" val="-1" />
        <attnum name="profil steps" val="20" />
        <section name="Left Side">
          <attnum name="width" val="3" />
          <attnum name="end width" val="6" />
          <attstr name="surface" val="gconcrete" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="0" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 4">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="z end" unit="m" val="-13" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="20" />
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="6" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Right Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="0" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="gcurb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Right Barrier">
          <attstr name="surface" val="barrierg2" />
        </section>
      </section>
      <section name="turn 4">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="z end" unit="m" val="-13" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="6" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
        </section>
      </section>
      <section name="segment line 5-1">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="z end" unit="m" val="-6" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="20" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="6" />
          <attstr name="surface" val="gconcrete" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="g-conc-r" />
          <attnum name="width" val="1.0" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 5b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="200" />
        <attnum name="z end" unit="m" val="-13" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="40" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="6" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 5bb">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="z end" unit="m" val="-10" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="20" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="6" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 5c">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="z end" unit="m" val="-10" />
        <attnum name="banking end" unit="deg" val="+1" />
        <attnum name="profil steps" val="20" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg3" />
        </section>
      </section>
      <section name="turn 4x">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="60" />
        <attnum name="z end" unit="m" val="-10" />
        <attnum name="banking end" unit="deg" val="+2" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="25" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="gcurb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="10" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg3" />
        </section>
      </section>
      <section name="turn 5">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="50" />
        <attnum name="arc" unit="deg" val="40" />
        <attnum name="z end" unit="m" val="-10" />
        <attnum name="banking end" unit="deg" val="-2" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="8" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg3" />
        </section>
      </section>
      <section name="turn 6">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="90" />
        <attnum name="arc" unit="deg" val="80" />
        <attnum name="z end" unit="m" val="-8" />
        <attnum name="banking end" unit="deg" val="-4" />
        <attnum name="profil steps" val="15" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="8" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg2" />
        </section>
      </section>
      <section name="turn 7">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="z end" unit="m" val="-9" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="15" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="2" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1" />
        </section>
      </section>
      <section name="turn 7b">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="20" />
        <attnum name="z end" unit="m" val="-10" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="start width" val="2" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 51a">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="100" />
        <attnum name="z end" unit="m" val="-12" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="start width" val="5" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 51b">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="350" />
        <attnum name="z end" unit="m" val="-4" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="30" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attnum name="end width" val="5" />
          <attstr name="surface" val="gconcrete" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 8">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="150" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="z end" unit="m" val="-4" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="width" val="5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
      </section>
      <section name="turn 9">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="z end" unit="m" val="-4" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="8" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attstr name="surface" val="gcurb-5cm-l" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
      </section>
      <section name="turn 10-3">
        <attstr name="type" val="rgt" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="z end" unit="m" val="-4" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="10" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Border">
          <attstr name="surface" val="gcurb-5cm-r" />
          <attstr name="style" val="curb" />
          <attnum name="height" val="0.05" />
          <attnum name="width" val="1.0" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 5-2">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="147.90" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="15" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="width" val="5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="gconcrete" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 10-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="30" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="45" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphaltl" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 10-1-1">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="50" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="30" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="45" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphaltl" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="turn 10-2">
        <attstr name="type" val="lft" />
        <attnum name="radius" unit="m" val="100" />
        <attnum name="arc" unit="deg" val="30" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="30" />
        <section name="Right Side">
          <attstr name="surface" val="ggrass" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-grass3-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphaltl" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
      </section>
      <section name="segment line 6">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="155" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="15" />
        <section name="Right Side">
          <attstr name="surface" val="asphaltr" />
          <attnum name="width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphaltl" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg1" />
        </section>
      </section>
      <section name="last segment">
        <attstr name="type" val="str" />
        <attnum name="lg" unit="m" val="195" />
        <attnum name="z end" unit="m" val="0" />
        <attnum name="banking end" unit="deg" val="0" />
        <attnum name="profil steps" val="15" />
        <section name="Right Side">
          <attstr name="surface" val="as-pits" />
          <attnum name="end width" val="15" />
        </section>
        <section name="Right Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-conc-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Side">
          <attstr name="surface" val="asphaltl" />
          <attnum name="end width" val="5" />
        </section>
        <section name="Left Border">
          <attnum name="width" val="1.0" />
          <attstr name="surface" val="g-asphalt-r" />
          <attstr name="style" val="plan" />
        </section>
        <section name="Left Barrier">
          <attstr name="surface" val="barrierg1" />
        </section>
      </section>
    </section>
  </section>
  <section name="Surfaces">
    <section name="gasphalt">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="gsand">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.03" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="g-sand-r">
      <attnum name="friction" val="0.6" />
      <attnum name="rolling resistance" val="0.03" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="ggrass">
      <attnum name="friction" val="0.4" />
      <attnum name="rolling resistance" val="0.01" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.5" />
    </section>
    <section name="gtire-wall">
      <attnum name="friction" val="1.0" />
      <attnum name="rebound" val="0.1" />
      <attnum name="dammage" val="1.0" />
    </section>
    <section name="g-grass3-r">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.2" />
    </section>
    <section name="g-conc-r">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.005" />
      <attnum name="roughness" val="0.01" />
      <attnum name="roughness wavelength" val="0.2" />
    </section>
    <section name="gconcrete">
      <attnum name="friction" val="1.0" />
      <attnum name="rolling resistance" val="0.002" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="as-pits">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.05" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphaltl">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="asphaltr">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="g-asphalt-r">
      <attnum name="friction" val="1.2" />
      <attnum name="rolling resistance" val="0.001" />
      <attnum name="roughness" val="0.0" />
      <attnum name="roughness wavelength" val="1.0" />
    </section>
    <section name="barrierg1">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="barrierg2">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="barrierg3">
      <attnum name="friction" val="0.0" />
      <attnum name="roughness" val="0.03" />
      <attnum name="roughness wavelength" val="4.0" />
    </section>
    <section name="gcurb-5cm-r">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
    <section name="gcurb-5cm-l">
      <attnum name="friction" val="1.4" />
      <attnum name="rolling resistance" val="0.0025" />
      <attnum name="roughness" val="0.05" />
      <attnum name="roughness wavelength" val="0.3" />
    </section>
  </section>
</params>
