about: The attribute needs an argument.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature()]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {message: "takes one argument"}
  clang: {message: "expected string literal as argument"}
