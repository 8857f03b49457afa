about: A root CBV needs a b register.
source: CBV(space=1)
expect:
  dxc: {code: 4616, message: "shader register must be defined for each CBV/SRV/UAV"}
  clang: {message: "mandatory parameter 'b register'"}
