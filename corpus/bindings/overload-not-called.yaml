about: A use in an overload with another number of parameters does not count.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  float height() { return 1; }
  float height(uint at) { return heights[at]; }
  [RootSignature("")]
  float main() : SV_Target { return height(); }
expect:
  dxc: accepted
