about: A rasterizer-ordered texture on a root descriptor is reported as a typed UAV.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  RasterizerOrderedTexture2D<float> depths : register(u2, space1);
  [RootSignature("UAV(u2, space=1)")]
  float main() : SV_Target { return depths[uint2(0, 0)]; }
expect:
  dxc: {id: dxc-typed-uav-on-root-descriptor}
