about: A root flag is no range flag.
source: DescriptorTable(CBV(b0, flags=ALLOW_STREAM_OUTPUT))
expect:
  dxc: {code: 4612, message: "Expected a descriptor range flag value, found: 'ALLOW_STREAM_OUTPUT'"}
  clang: {message: "invalid value of flags"}
