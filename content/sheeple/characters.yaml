- name: Professor Fleece
  picture: professor
  colour: "#0072B2"
- name: Sir Baa-nabas
  picture: gentleman
  colour: "#6B4A9B"
- name: Chef Ewe-genie
  picture: chef
  colour: "#2E7D4F"
- name: Ram-ona
  picture: builder
  colour: "#B35900"
- name: Woolma
  picture: painter
  colour: "#C2287A"
- name: Captain Woolbeard
  picture: pirate
  colour: "#D5361F"
- name: Lambstrong
  picture: astronaut
  colour: "#243A80"
- name: Shearlock
  picture: detective
  colour: "#6E4A33"
- name: Doctor Merino
  picture: doctor
  colour: "#007C83"
- name: Baa-bara
  picture: rocker
  colour: "#3D3B52"
