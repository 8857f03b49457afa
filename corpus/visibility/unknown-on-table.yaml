about: A table's visibility is checked as a descriptor's is.
source: DescriptorTable(visibility=xx)
expect:
  dxc: {code: 4612, message: "visibility value: 'xx'"}
  clang: {message: "invalid value of visibility"}
