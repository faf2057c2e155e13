import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as r}from"./chunk-S42IV6V5.js";function t({workers:i,workersEach:s}){let u=new r({concurrency:i}),e=new Map;return({installation:o},d)=>{let n=e.get(o)??new r({concurrency:s}).on("idle",()=>e.delete(o));return e.set(o,n),n.add(()=>u.
add(d))}}export{t as a};
