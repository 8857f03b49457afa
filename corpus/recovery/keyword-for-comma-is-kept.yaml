about: clang resumes at a keyword that stands in the place of a comma.
source: CBV(b0 SRV())
expect:
  dxc: {code: 4612, message: "Unexpected token 'SRV'"}
  clang: {message: "mandatory parameter 't register'"}
