about: A repeated parameter is named in its usual spelling, not as written.
source: cbv(b0, SPACE=1, sPaCe=2)
expect:
  dxc: {code: 4612, message: "Parameter 'space' can be specified only once"}
  clang: {message: "same parameter 'space'"}
