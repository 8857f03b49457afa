about: A table takes one visibility.
source: DescriptorTable(visibility=SHADER_VISIBILITY_ALL, SRV(t0), visibility=SHADER_VISIBILITY_ALL)
expect:
  dxc: {code: 4612, message: "Parameter 'visibility' can be specified only once"}
  clang: {message: "same parameter 'visibility'"}
