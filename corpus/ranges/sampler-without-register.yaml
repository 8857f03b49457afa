about: A Sampler range needs an s register.
source: DescriptorTable(Sampler(space=1))
expect:
  dxc: {code: 4616, message: "shader register must be defined for each CBV/SRV/UAV"}
  clang: {message: "mandatory parameter 's register'"}
