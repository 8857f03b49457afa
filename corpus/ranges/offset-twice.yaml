about: A range takes offset once, even if both values agree.
source: DescriptorTable(CBV(b0, offset=1, offset=1))
expect:
  dxc: {code: 4612, message: "Parameter 'offset' can be specified only once"}
  clang: {message: "same parameter 'offset'"}
