about: clang resumes after the closing parenthesis of a table that was never opened.
source: DescriptorTable), CBV()
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "mandatory parameter 'b register'"}
