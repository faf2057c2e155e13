import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{d as M,h as T,m as g,p as D,q as j,t as v}from"./chunk-BPLHFFTG.js";import{c as x}from"./chunk-OYNEQ4PP.js";async function h(o,n,r,e){let t=[];async function s(a,l,f){let w=p=>new Map(p.map(c=>[c.name+(c.mode===g?"/":""),c])),[E,b]=[w(a),w(l)],P=[];for(let[p,{name:c,mode:F}]of new Map([...E,...b])){let[d,y]=[
E.get(p),b.get(p)];if(d?.id===y?.id&&d?.mode===y?.mode)continue;let m=j(f,c),S=i=>i&&{path:m,mode:i.mode,id:i.id,size:i.size};if(F!==g)D(e,m,F)&&t.push({path:m,before:S(d),after:S(y)});else if(e.covers(
m)!=="none"){let i=async u=>u?o.list(u.id):[];P.push(Promise.all([i(d),i(y)]).then(([u,z])=>s(u,z,m)))}}await Promise.all(P)}return await s(n,r,""),t.sort((a,l)=>M(a.path,l.path))}var Q=async(o,n,r)=>(await h(
o,[],n,r)).flatMap(({after:e})=>e??[]);function q(o){let n=async r=>{let e=await o.root(r);if(e)return e;throw new x(`The commit \`${r}\` cannot be found.`,"Try again, or push it again.")};return{files:async({commit:r,scope:e})=>Q(o,await n(
r),T(e)),async digest({commit:r,scope:e}){let t=await o.root(r);return t?v(o,t,T(e)):null},async difference({from:r,to:e,scope:t}){let[s,a]=await Promise.all([o.root(r),n(e)]);return s?(await h(o,s,a,
T(t))).map(f=>({path:f.path,blob:f.after?.id??null,added:!f.before})):null}}}export{q as a};
