about: In a library, both compilers check the attribute of a function marked as a shader.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(xx)")]
  [shader("compute")] [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx'"}
  clang: {message: "invalid parameter of CBV"}
