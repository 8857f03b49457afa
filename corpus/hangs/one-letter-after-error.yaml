about: clang hangs on a last letter that it meets while skipping, and does not report it.
source: xx x
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: hung
