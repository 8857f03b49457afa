about: A repeated parameter is refused before its equals sign is looked for.
source: CBV(b0, space=1, space)
expect:
  dxc: {code: 4612, message: "Parameter 'space' can be specified only once"}
  clang: {message: "same parameter 'space'"}
