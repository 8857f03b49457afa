about: A root descriptor takes space once, even if both values agree.
source: CBV(b0, space=1, space=1)
expect:
  dxc: {code: 4612, message: "Parameter 'space' can be specified only once"}
  clang: {message: "same parameter 'space'"}
