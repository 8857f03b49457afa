about: A root SRV needs a t register.
source: SRV(space=1)
expect:
  dxc: {code: 4616, message: "shader register must be defined for each CBV/SRV/UAV"}
  clang: {message: "mandatory parameter 't register'"}
