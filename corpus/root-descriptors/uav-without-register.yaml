about: A root UAV needs a u register.
source: UAV(space=1)
expect:
  dxc: {code: 4616, message: "shader register must be defined for each CBV/SRV/UAV"}
  clang: {message: "mandatory parameter 'u register'"}
