import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{existsSync as i}from"node:fs";import{delimiter as t,join as m}from"node:path";var p=o=>(process.env.PATH??"").split(t).some(e=>["",".exe",".cmd"].some(s=>i(m(e,o+s))));export{p as a};
