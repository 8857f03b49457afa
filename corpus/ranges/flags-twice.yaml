about: A range takes flags once, even if both values agree.
source: DescriptorTable(CBV(b0, flags=0, flags=0))
expect:
  dxc: {code: 4612, message: "Parameter 'flags' can be specified only once"}
  clang: {message: "same parameter 'flags'"}
