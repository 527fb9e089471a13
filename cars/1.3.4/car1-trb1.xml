<?xml version="1.0" encoding="UTF-8"?>
<params name="car1-trb1">
  <!-- Figures from TORCS 1.3.4's car1-trb1, by Bernhard Wymann. GPL-2.0-or-later.
       Its file's notice: (C) 2006 by Bernhard Wymann
       Written by scripts/bundle_world.py. -->
  <section name="Car">
    <attnum name="body length" unit="m" val="4.52" />
    <attnum name="body width" unit="m" val="1.94" />
    <attnum name="body height" unit="m" val="1.1" />
    <attnum name="overall width" unit="m" val="1.94" />
    <attnum name="mass" unit="kg" val="1150.0" />
    <attnum name="GC height" unit="m" val="0.25" />
    <attnum name="front-rear weight repartition" val="0.52" />
    <attnum name="front right-left weight repartition" val="0.5" />
    <attnum name="rear right-left weight repartition" val="0.5" />
    <attnum name="mass repartition coefficient" val="0.62" />
    <attnum name="fuel tank" unit="l" val="94.0" />
    <attnum name="initial fuel" unit="l" val="94.0" />
  </section>
  <section name="Aerodynamics">
    <attnum name="Cx" val="0.35" />
    <attnum name="front area" unit="m2" val="1.92" />
    <attnum name="front Clift" val="0.69" />
    <attnum name="rear Clift" val="0.7" />
  </section>
  <section name="Front Wing">
    <attnum name="area" unit="m2" val="0.25" />
    <attnum name="angle" unit="deg" val="6" />
    <attnum name="xpos" unit="m" val="2.20" />
    <attnum name="zpos" unit="m" val="0.04" />
  </section>
  <section name="Rear Wing">
    <attnum name="area" unit="m2" val="0.7" />
    <attnum name="angle" unit="deg" val="14" />
    <attnum name="xpos" unit="m" val="-2.01" />
    <attnum name="zpos" unit="m" val="0.99" />
  </section>
  <section name="Engine">
    <attnum name="revs maxi" unit="rpm" val="10000" />
    <attnum name="revs limiter" unit="rpm" val="9152" />
    <attnum name="tickover" unit="rpm" val="900" />
    <attnum name="fuel cons factor" val="1.19" />
    <attnum name="inertia" unit="kg.m2" val="0.20" />
    <section name="data points">
      <section name="1">
        <attnum name="rpm" unit="rpm" val="0" />
        <attnum name="Tq" unit="N.m" val="100.0" />
      </section>
      <section name="2">
        <attnum name="rpm" unit="rpm" val="1000" />
        <attnum name="Tq" unit="N.m" val="160.0" />
      </section>
      <section name="3">
        <attnum name="rpm" unit="rpm" val="2000" />
        <attnum name="Tq" unit="N.m" val="190.0" />
      </section>
      <section name="4">
        <attnum name="rpm" unit="rpm" val="3000" />
        <attnum name="Tq" unit="N.m" val="280.0" />
      </section>
      <section name="5">
        <attnum name="rpm" unit="rpm" val="4000" />
        <attnum name="Tq" unit="N.m" val="350" />
      </section>
      <section name="6">
        <attnum name="rpm" unit="rpm" val="5000" />
        <attnum name="Tq" unit="N.m" val="405.0" />
      </section>
      <section name="7">
        <attnum name="rpm" unit="rpm" val="6000" />
        <attnum name="Tq" unit="N.m" val="443.0" />
      </section>
      <section name="8">
        <attnum name="rpm" unit="rpm" val="7000" />
        <attnum name="Tq" unit="N.m" val="465.0" />
      </section>
      <section name="9">
        <attnum name="rpm" unit="rpm" val="8000" />
        <attnum name="Tq" unit="N.m" val="483.0" />
      </section>
      <section name="10">
        <attnum name="rpm" unit="rpm" val="9000" />
        <attnum name="Tq" unit="N.m" val="415.0" />
      </section>
      <section name="11">
        <attnum name="rpm" unit="rpm" val="10000" />
        <attnum name="Tq" unit="N.m" val="360.0" />
      </section>
    </section>
  </section>
  <section name="Gearbox">
    <attnum name="shift time" unit="s" val="0.15" />
    <section name="gears">
      <section name="r">
        <attnum name="ratio" val="-2.0" />
        <attnum name="inertia" val="0.0037" />
        <attnum name="efficiency" val="0.957" />
      </section>
      <section name="1">
        <attnum name="ratio" val="3.0" />
        <attnum name="inertia" val="0.003" />
        <attnum name="efficiency" val="0.955" />
      </section>
      <section name="2">
        <attnum name="ratio" val="1.9" />
        <attnum name="inertia" val="0.0037" />
        <attnum name="efficiency" val="0.957" />
      </section>
      <section name="3">
        <attnum name="ratio" val="1.4" />
        <attnum name="inertia" val="0.0048" />
        <attnum name="efficiency" val="0.950" />
      </section>
      <section name="4">
        <attnum name="ratio" val="1.1" />
        <attnum name="inertia" val="0.0064" />
        <attnum name="efficiency" val="0.983" />
      </section>
      <section name="5">
        <attnum name="ratio" val=".9" />
        <attnum name="inertia" val="0.0107" />
        <attnum name="efficiency" val="0.948" />
      </section>
      <section name="6">
        <attnum name="ratio" val="0.77" />
        <attnum name="inertia" val="0.0150" />
        <attnum name="efficiency" val="0.940" />
      </section>
    </section>
  </section>
  <section name="Drivetrain">
    <attstr name="type" val="RWD" />
  </section>
  <section name="Steer">
    <attnum name="steer lock" unit="deg" val="21" />
    <attnum name="max steer speed" unit="deg/s" val="360" />
  </section>
  <section name="Brake System">
    <attnum name="front-rear brake repartition" val="0.54" />
    <attnum name="max pressure" unit="kPa" val="29000" />
  </section>
  <section name="Front Axle">
    <attnum name="xpos" val="1.22" />
    <attnum name="inertia" unit="kg.m2" val="0.0056" />
    <attnum name="roll center height" unit="m" val="0.07" />
  </section>
  <section name="Rear Axle">
    <attnum name="xpos" val="-1.42" />
    <attnum name="inertia" unit="kg.m2" val="0.0080" />
    <attnum name="roll center height" unit="m" val="0.09" />
  </section>
  <section name="Front Differential">
    <attstr name="type" val="NONE" />
  </section>
  <section name="Rear Differential">
    <attstr name="type" val="LIMITED SLIP" />
    <attnum name="inertia" unit="kg.m2" val="0.0488" />
    <attnum name="ratio" val="4.5" />
    <attnum name="efficiency" val="0.9625" />
  </section>
  <section name="Front Right Wheel">
    <attnum name="ypos" unit="m" val="-0.84" />
    <attnum name="rim diameter" unit="in" val="18.0" />
    <attnum name="tire width" unit="mm" val="255" />
    <attnum name="tire height-width ratio" val=".40" />
    <attnum name="inertia" unit="kg.m2" val="1.2200" />
    <attnum name="ride height" unit="mm" val="90" />
    <attnum name="toe" unit="deg" val="0" />
    <attnum name="stiffness" val="20.0" />
    <attnum name="camber" unit="deg" val="-4" />
    <attnum name="dynamic friction" unit="%" val="80" />
    <attnum name="mu" val="1.6" />
  </section>
  <section name="Front Left Wheel">
    <attnum name="ypos" unit="m" val="0.84" />
    <attnum name="rim diameter" unit="in" val="18.0" />
    <attnum name="tire width" unit="mm" val="255" />
    <attnum name="tire height-width ratio" val=".40" />
    <attnum name="inertia" unit="kg.m2" val="1.2200" />
    <attnum name="ride height" unit="mm" val="90" />
    <attnum name="toe" unit="deg" val="0" />
    <attnum name="stiffness" val="20.0" />
    <attnum name="camber" unit="deg" val="-4" />
    <attnum name="dynamic friction" unit="%" val="80" />
    <attnum name="mu" val="1.6" />
  </section>
  <section name="Rear Right Wheel">
    <attnum name="ypos" unit="m" val="-0.80" />
    <attnum name="rim diameter" unit="in" val="18.0" />
    <attnum name="tire width" unit="mm" val="330" />
    <attnum name="tire height-width ratio" val=".30" />
    <attnum name="inertia" unit="kg.m2" val="1.2200" />
    <attnum name="ride height" unit="mm" val="105" />
    <attnum name="toe" unit="deg" val="0" />
    <attnum name="stiffness" val="20.0" />
    <attnum name="camber" unit="deg" val="-3" />
    <attnum name="dynamic friction" unit="%" val="80" />
    <attnum name="mu" val="1.6" />
  </section>
  <section name="Rear Left Wheel">
    <attnum name="ypos" unit="m" val="0.80" />
    <attnum name="rim diameter" unit="in" val="18.0" />
    <attnum name="tire width" unit="mm" val="330" />
    <attnum name="tire height-width ratio" val=".30" />
    <attnum name="inertia" unit="kg.m2" val="1.2200" />
    <attnum name="ride height" unit="mm" val="105" />
    <attnum name="toe" unit="deg" val="0" />
    <attnum name="stiffness" val="20.0" />
    <attnum name="camber" unit="deg" val="-3" />
    <attnum name="dynamic friction" unit="%" val="80" />
    <attnum name="mu" val="1.6" />
  </section>
  <section name="Front Anti-Roll Bar">
    <attnum name="spring" unit="lbs/in" val="0" />
  </section>
  <section name="Rear Anti-Roll Bar">
    <attnum name="spring" unit="lbs/in" val="0" />
  </section>
  <section name="Front Right Suspension">
    <attnum name="spring" unit="lbs/in" val="5500" />
    <attnum name="suspension course" unit="m" val="0.2" />
    <attnum name="bellcrank" val="1.1" />
    <attnum name="packers" unit="mm" val="0" />
    <attnum name="slow bump" unit="lbs/in/s" val="400" />
    <attnum name="slow rebound" unit="lbs/in/s" val="300" />
    <attnum name="fast bump" unit="lbs/in/s" val="60" />
    <attnum name="fast rebound" unit="lbs/in/s" val="60" />
  </section>
  <section name="Front Left Suspension">
    <attnum name="spring" unit="lbs/in" val="5500" />
    <attnum name="suspension course" unit="m" val="0.2" />
    <attnum name="bellcrank" val="1.1" />
    <attnum name="packers" unit="mm" val="0" />
    <attnum name="slow bump" unit="lbs/in/s" val="400" />
    <attnum name="slow rebound" unit="lbs/in/s" val="300" />
    <attnum name="fast bump" unit="lbs/in/s" val="60" />
    <attnum name="fast rebound" unit="lbs/in/s" val="60" />
  </section>
  <section name="Rear Right Suspension">
    <attnum name="spring" unit="lbs/in" val="5500" />
    <attnum name="suspension course" unit="m" val="0.2" />
    <attnum name="bellcrank" val="1.1" />
    <attnum name="packers" unit="mm" val="0" />
    <attnum name="slow bump" unit="lbs/in/s" val="300" />
    <attnum name="slow rebound" unit="lbs/in/s" val="400" />
    <attnum name="fast bump" unit="lbs/in/s" val="60" />
    <attnum name="fast rebound" unit="lbs/in/s" val="60" />
  </section>
  <section name="Rear Left Suspension">
    <attnum name="spring" unit="lbs/in" val="5500" />
    <attnum name="suspension course" unit="m" val="0.2" />
    <attnum name="bellcrank" val="1.1" />
    <attnum name="packers" unit="mm" val="0" />
    <attnum name="slow bump" unit="lbs/in/s" val="300" />
    <attnum name="slow rebound" unit="lbs/in/s" val="400" />
    <attnum name="fast bump" unit="lbs/in/s" val="60" />
    <attnum name="fast rebound" unit="lbs/in/s" val="60" />
  </section>
  <section name="Front Right Brake">
    <attnum name="disk diameter" unit="mm" val="380" />
    <attnum name="piston area" unit="cm2" val="50" />
    <attnum name="mu" val="0.4" />
  </section>
  <section name="Front Left Brake">
    <attnum name="disk diameter" unit="mm" val="380" />
    <attnum name="piston area" unit="cm2" val="50" />
    <attnum name="mu" val="0.4" />
  </section>
  <section name="Rear Right Brake">
    <attnum name="disk diameter" unit="mm" val="330" />
    <attnum name="piston area" unit="cm2" val="25" />
    <attnum name="mu" val="0.4" />
  </section>
  <section name="Rear Left Brake">
    <attnum name="disk diameter" unit="mm" val="330" />
    <attnum name="piston area" unit="cm2" val="25" />
    <attnum name="mu" val="0.4" />
  </section>
  <section name="Driver">
    <attnum name="xpos" unit="m" val="0.75" />
    <attnum name="ypos" unit="m" val="0.00" />
    <attnum name="zpos" unit="m" val="0.95" />
  </section>
</params>
