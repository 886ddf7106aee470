// The licences of the libraries in this file are in licenses.txt.
var gu={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},tp={"+":.85,"=":.85,"-":1/.85};function np(i,e,t){let n=new Map,s=0,r=null,o=(c,h,d)=>{d?e.pan(c/i.clientHeight,h/i.clientHeight):e.turn(-c*.35,h*.35),t.moved()},a=c=>{e.zoom(c),t.moved()},l=(c,h)=>Math.hypot(c.x-h.x,c.y-h.y)||1;i.addEventListener("pointerdown",c=>{s=n.size>0?1/0:0,r=c.button===0&&!c.shiftKey&&!c.ctrlKey?t.grab(
c):null,n.set(c.pointerId,c),i.setPointerCapture(c.pointerId)}),i.addEventListener("pointermove",c=>{let h=n.get(c.pointerId);if(!h)return;n.set(c.pointerId,c);let[d,u]=[c.x-h.x,c.y-h.y],f=[...n.values()].find(p=>p!==c);s+=Math.hypot(d,u),f?(a(l(h,f)/l(c,f)),o(d/2,u/2,!0)):s>4&&(r?r(c):o(d,u,c.shiftKey||c.ctrlKey||c.buttons>1))}),i.addEventListener("pointerup",c=>{!n.delete(c.pointerId)||s>4||(c.button===
0&&t.click(c),c.button===2&&t.menu(c))}),i.addEventListener("pointercancel",c=>n.delete(c.pointerId)),i.addEventListener("contextmenu",c=>c.preventDefault()),i.addEventListener("dblclick",t.doubleClick),i.addEventListener("wheel",c=>{c.preventDefault(),a(Math.exp(c.deltaY*(c.deltaMode===WheelEvent.DOM_DELTA_PIXEL?.0012:.04)))},{passive:!1}),i.addEventListener("keydown",c=>{c.ctrlKey||c.metaKey||c.
altKey||(c.key in gu&&o(gu[c.key][0]*20,gu[c.key][1]*20,c.shiftKey),c.key in tp&&a(tp[c.key]))})}function oe(i,e={},...t){let n=Object.assign(document.createElement(i),e);return n.append(...ip(t)),n}function ip(i){return i.filter(e=>e!==!1&&e!==null&&e!==void 0)}function Qn(i,...e){let t=ip(e).map(s=>typeof s=="string"?new Text(s):s),n=[...i.childNodes];for(let[s,r]of t.entries())s>=n.length?i.append(r):n[s].isEqualNode(r)||n[s].replaceWith(r);for(let s of n.slice(t.length))s.remove()}function di(i,...e){
return oe("section",{ariaLabel:i},oe("h2",{},i),...e)}function Xi(i){return oe("p",{className:"hint"},i)}function ei(i,...e){return oe("div",{className:"row"},oe("span",{},i),oe("span",{},...e))}var hx={play:"M7 4.5v15l12-7.5z",pause:"M8 5v14M16 5v14",back:"M6 5v14M18 6v12l-8.5-6z",forward:"M18 5v14M6 6v12l8.5-6z",clock:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",fast:"M4 6v12l8-6zM13 6v12l8-6z",minus:"M6 12h12",plus:"M6 12h12M12 6v12",end:"M4 12h12M11 7l5 5-5 5M20 5v14",center:"M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v6M12 16v6M2 12h6M16 12h6",contrast:"M12 3a9 9 0 1 0 0 18 9 9 0 0 \
0 0-18v18M12 8h7M12 12h9M12 16h7",size:"M3 5h18v14H3zM7 12V9h3M17 12v3h-3",camera:"M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6",video:"M3 7h12v10H3zM15 11l6-3v8l-6-3",save:"M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-7h8v7",sidebar:"M3 5h18v14H3zM15 5v14",expand:"M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",help:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12\
 16.5v.3",power:"M12 3v8M7.5 6a8 8 0 1 0 9 0",cut:"M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 12l8 4.5 8-4.5-8-4.5z",copy:"M9 9h11v11H9zM5 15H4V4h11v1",eye:"M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",lock:"M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",hash:"M5 9h15M4 15h15M10 4 8 20M16 4l-2 16",kick:"M6 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6M12 17h9M18 14l3 3-3 3",chip:"M5 15a3 3 0 1 0 0 \
6 3 3 0 0 0 0-6M8 12c3-9 10-9 12 4M17 14l3 3 2-4",gauge:"M4 18a9 9 0 1 1 16 0M12 14l4-5",pin:"M12 21s-6-6-6-11a6 6 0 0 1 12 0c0 5-6 11-6 11M12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",mail:"M3 6h18v12H3zM3 7l9 7 9-7",ghost:"M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1"};function sp(i){let[e,t]=["svg","path"].map(n=>document.createElementNS("http://www.w3.org/2000/svg",n));return e.setAttribute(
"viewBox","0 0 24 24"),e.ariaHidden="true",t.setAttribute("d",hx[i]),e.append(t),e}var ux={" ":"Space",PageUp:"Page Up",PageDown:"Page Down"};function _u({keys:i}){return i?ux[i[0]]??i[0]:""}function xu(i){return i.icon?sp(typeof i.icon=="string"?i.icon:i.icon()):new Text(i.label??i.name)}var ol=class{all=new Map;constructor(){addEventListener("keydown",e=>{if(e.ctrlKey||e.metaKey||e.altKey||dx(e))return;let t=[...this.all].findLast(([{keys:n},{hidden:s}])=>!s&&n?.includes(e.key))?.[1];
t&&(e.preventDefault(),t.click())})}buttons(e){let t=e.map(n=>{let s=()=>{n.run(),this.refresh()},r=oe("button",{className:n.icon?"icon":"text",ariaLabel:n.name,onclick:s});return this.all.set(n,r),r});return this.refresh(),t}refresh(){for(let[e,t]of this.all){let[n,s]=[e.obstacle?.()??"",_u(e)];t.disabled=n!=="",t.hidden=!(e.isShown?.()??!0),t.title=e.name+(s&&` (${s})`)+(n&&`: ${n}`),e.isOn&&(t.
ariaPressed=String(e.isOn())),Qn(t,xu(e))}}};function dx({target:i}){return i instanceof HTMLInputElement?i.type!=="range":i instanceof HTMLElement&&(i.isContentEditable||i.matches("textarea, select"))}function Si(i){let e=Math.floor(i*1e6+.001);return i<0?"start":e<1e3?`${e} \xB5s`:e<1e6?`${(e/1e3).toFixed(3)} ms`:`${(e/1e6).toFixed(6)} s`}var fx=new Intl.NumberFormat("en",{maximumFractionDigits:3}),px=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3});function qi(i){return i===null?"\u2013":i!==0&&Math.abs(i)<.01?i.toExponential(2):fx.format(i)}function rp(i){return px.
format(i)}function op(i){let[e,t]=i===0||i>=1?[1,"s"]:i>=.001?[1e3,"ms"]:[1e6,"\xB5s"];return`${Number((i*e).toPrecision(4))} ${t}`}function ap(i){return i===0?"flat out":i>=1?`${qi(i)}\xD7`:`1/${qi(Number((1/i).toPrecision(3)))}\xD7`}function Vo(i){return`#${i.toString(16).padStart(6,"0").toUpperCase()}`}var mx="uplot",gx="u-hz",_x="u-vt",xx="u-title",yx="u-wrap",vx="u-under",Sx="u-over",Mx="u-axis",Js="u-off",bx="u-select",wx="u-cursor-x",Tx="u-cursor-y",Ax="u-cursor-pt",Ex="u-legend",Rx="u-live",Cx="u-inline",Px="u-series",Ix="u-marker",lp="u-label",Lx="u-value",Ho="width",Wo="height";var cp="bottom",Or="left",yu="right",Uu="#000",hp=Uu+"0",vu="mousemove",up="mousedown",Su="mouseup",dp="mouseenter",fp="mouseleave",pp="dblclick",Dx="resize",Nx="scroll",mp="change",ul="dppxchange",Ou="--",Wr=typeof window<"u",Au=Wr?document:null,kr=Wr?window:null,Fx=Wr?navigator:null,Lt,al;function Eu(){let i=devicePixelRatio;Lt!=i&&(Lt=i,al&&Cu(mp,al,Eu),al=matchMedia(`(min-resolution: ${Lt-.001}\
dppx) and (max-resolution: ${Lt+.001}dppx)`),js(mp,al,Eu),kr.dispatchEvent(new CustomEvent(ul)))}function ti(i,e){if(e!=null){let t=i.classList;!t.contains(e)&&t.add(e)}}function Ru(i,e){let t=i.classList;t.contains(e)&&t.remove(e)}function $t(i,e,t){i.style[e]=t+"px"}function Mi(i,e,t,n){let s=Au.createElement(i);return e!=null&&ti(s,e),t?.insertBefore(s,n),s}function fi(i,e){return Mi("div",i,e)}
var gp=new WeakMap;function Yi(i,e,t,n,s){let r="translate("+e+"px,"+t+"px)",o=gp.get(i);r!=o&&(i.style.transform=r,gp.set(i,r),e<0||t<0||e>n||t>s?ti(i,Js):Ru(i,Js))}var _p=new WeakMap;function xp(i,e,t){let n=e+t,s=_p.get(i);n!=s&&(_p.set(i,n),i.style.background=e,i.style.borderColor=t)}var yp=new WeakMap;function vp(i,e,t,n){let s=e+""+t,r=yp.get(i);s!=r&&(yp.set(i,s),i.style.height=t+"px",i.style.
width=e+"px",i.style.marginLeft=n?-e/2+"px":0,i.style.marginTop=n?-t/2+"px":0)}var Bu={passive:!0},Ux={...Bu,capture:!0};function js(i,e,t,n){e.addEventListener(i,t,n?Ux:Bu)}function Cu(i,e,t,n){e.removeEventListener(i,t,Bu)}Wr&&Eu();function bi(i,e,t,n){let s;t=t||0,n=n||e.length-1;let r=n<=2147483647;for(;n-t>1;)s=r?t+n>>1:ni((t+n)/2),e[s]<i?t=s:n=s;return i-e[t]<=e[n]-i?t:n}function $p(i){return(t,n,s)=>{
let r=-1,o=-1;for(let a=n;a<=s;a++)if(i(t[a])){r=a;break}for(let a=s;a>=n;a--)if(i(t[a])){o=a;break}return[r,o]}}var Zp=i=>i!=null,Kp=i=>i!=null&&i>0,pl=$p(Zp),Ox=$p(Kp);function Bx(i,e,t,n=0,s=!1){let r=s?Ox:pl,o=s?Kp:Zp;[e,t]=r(i,e,t);let a=i[e],l=i[e];if(e>-1)if(n==1)a=i[e],l=i[t];else if(n==-1)a=i[t],l=i[e];else for(let c=e;c<=t;c++){let h=i[c];o(h)&&(h<a?a=h:h>l&&(l=h))}return[a??Vt,l??-Vt]}function ml(i,e,t,n){
let s=bp(i),r=bp(e);i==e&&(s==-1?(i*=t,e/=t):(i/=t,e*=t));let o=t==10?ps:Jp,a=s==1?ni:pi,l=r==1?pi:ni,c=a(o(xn(i))),h=l(o(xn(e))),d=zr(t,c),u=zr(t,h);return t==10&&(c<0&&(d=Gt(d,-c)),h<0&&(u=Gt(u,-h))),n||t==2?(i=d*s,e=u*r):(i=tm(i,d),e=gl(e,u)),[i,e]}function ku(i,e,t,n){let s=ml(i,e,t,n);return i==0&&(s[0]=0),e==0&&(s[1]=0),s}var zu=.1,Sp={mode:3,pad:zu},qo={pad:0,soft:null,mode:0},kx={min:qo,max:qo};
function dl(i,e,t,n){return _l(t)?Mp(i,e,t):(qo.pad=t,qo.soft=n?0:null,qo.mode=n?3:0,Mp(i,e,kx))}function Ct(i,e){return i??e}function zx(i,e,t){for(e=Ct(e,0),t=Ct(t,i.length-1);e<=t;){if(i[e]!=null)return!0;e++}return!1}function Mp(i,e,t){let n=t.min,s=t.max,r=Ct(n.pad,0),o=Ct(s.pad,0),a=Ct(n.hard,-Vt),l=Ct(s.hard,Vt),c=Ct(n.soft,Vt),h=Ct(s.soft,-Vt),d=Ct(n.mode,0),u=Ct(s.mode,0),f=e-i,p=ps(f),v=kn(
xn(i),xn(e)),m=ps(v),g=xn(m-p);(f<1e-24||g>10)&&(f=0,(i==0||e==0)&&(f=1e-24,d==2&&c!=Vt&&(r=0),u==2&&h!=-Vt&&(o=0)));let y=f||v||1e3,E=ps(y),S=zr(10,ni(E)),C=y*(f==0?i==0?.1:1:r),M=Gt(tm(i-C,S/10),24),_=i>=c&&(d==1||d==3&&M<=c||d==2&&M>=c)?c:Vt,b=kn(a,M<_&&i>=_?_:wi(_,M)),F=y*(f==0?e==0?.1:1:o),R=Gt(gl(e+F,S/10),24),L=e<=h&&(u==1||u==3&&R>=h||u==2&&R<=h)?h:-Vt,k=wi(l,R>L&&e<=L?L:kn(L,R));return b==
k&&b==0&&(k=100),[b,k]}var Vx=new Intl.NumberFormat(Wr?Fx.language:"en-US"),Vu=i=>Vx.format(i),ii=Math,hl=ii.PI,xn=ii.abs,ni=ii.floor,_n=ii.round,pi=ii.ceil,wi=ii.min,kn=ii.max,zr=ii.pow,bp=ii.sign,ps=ii.log10,Jp=ii.log2,Gx=(i,e=1)=>ii.sinh(i)*e,Mu=(i,e=1)=>ii.asinh(i/e),Vt=1/0;function wp(i){return(ps((i^i>>31)-(i>>31))|0)+1}function Pu(i,e,t){return wi(kn(i,e),t)}function jp(i){return typeof i==
"function"}function wt(i){return jp(i)?i:()=>i}var Hx=()=>{},Qp=i=>i,em=(i,e)=>e,Wx=i=>null,Tp=i=>!0,Ap=(i,e)=>i==e,Xx=/\.\d*?(?=9{6,}|0{6,})/gm,Qs=i=>{if(im(i)||Ls.has(i))return i;let e=`${i}`,t=e.match(Xx);if(t==null)return i;let n=t[0].length-1;if(e.indexOf("e-")!=-1){let[s,r]=e.split("e");return+`${Qs(s)}e${r}`}return Gt(i,n)};function Zs(i,e){return Qs(Gt(Qs(i/e))*e)}function gl(i,e){return Qs(
pi(Qs(i/e))*e)}function tm(i,e){return Qs(ni(Qs(i/e))*e)}function Gt(i,e=0){if(im(i))return i;let t=10**e,n=i*t*(1+Number.EPSILON);return _n(n)/t}var Ls=new Map;function nm(i){return((""+i).split(".")[1]||"").length}function $o(i,e,t,n){let s=[],r=n.map(nm);for(let o=e;o<t;o++){let a=xn(o),l=Gt(zr(i,o),a);for(let c=0;c<n.length;c++){let h=i==10?+`${n[c]}e${o}`:n[c]*l,d=(o>=0?0:a)+(o>=r[c]?0:r[c]),
u=i==10?h:Gt(h,d);s.push(u),Ls.set(u,d)}}return s}var Yo={},Gu=[],Vr=[null,null],Is=Array.isArray,im=Number.isInteger,qx=i=>i===void 0;function Ep(i){return typeof i=="string"}function _l(i){let e=!1;if(i!=null){let t=i.constructor;e=t==null||t==Object}return e}function Yx(i){return i!=null&&typeof i=="object"}var $x=Object.getPrototypeOf(Uint8Array),sm="__proto__";function Gr(i,e=_l){let t;if(Is(
i)){let n=i.find(s=>s!=null);if(Is(n)||e(n)){t=Array(i.length);for(let s=0;s<i.length;s++)t[s]=Gr(i[s],e)}else t=i.slice()}else if(i instanceof $x)t=i.slice();else if(e(i)){t={};for(let n in i)n!=sm&&(t[n]=Gr(i[n],e))}else t=i;return t}function pn(i){let e=arguments;for(let t=1;t<e.length;t++){let n=e[t];for(let s in n)s!=sm&&(_l(i[s])?pn(i[s],Gr(n[s])):i[s]=Gr(n[s]))}return i}var Zx=0,Kx=1,Jx=2;function jx(i,e,t){
for(let n=0,s,r=-1;n<e.length;n++){let o=e[n];if(o>r){for(s=o-1;s>=0&&i[s]==null;)i[s--]=null;for(s=o+1;s<t&&i[s]==null;)i[r=s++]=null}}}function Qx(i,e){if(ny(i)){let o=i[0].slice();for(let a=1;a<i.length;a++)o.push(...i[a].slice(1));return iy(o[0])||(o=ty(o)),o}let t=new Set;for(let o=0;o<i.length;o++){let l=i[o][0],c=l.length;for(let h=0;h<c;h++)t.add(l[h])}let n=[Array.from(t).sort((o,a)=>o-a)],
s=n[0].length,r=new Map;for(let o=0;o<s;o++)r.set(n[0][o],o);for(let o=0;o<i.length;o++){let a=i[o],l=a[0];for(let c=1;c<a.length;c++){let h=a[c],d=Array(s).fill(void 0),u=e?e[o][c]:Kx,f=[];for(let p=0;p<h.length;p++){let v=h[p],m=r.get(l[p]);v===null?u!=Zx&&(d[m]=v,u==Jx&&f.push(m)):d[m]=v}jx(d,f,s),n.push(d)}}return n}var ey=typeof queueMicrotask>"u"?i=>Promise.resolve().then(i):queueMicrotask;function ty(i){
let e=i[0],t=e.length,n=Array(t);for(let r=0;r<n.length;r++)n[r]=r;n.sort((r,o)=>e[r]-e[o]);let s=[];for(let r=0;r<i.length;r++){let o=i[r],a=Array(t);for(let l=0;l<t;l++)a[l]=o[n[l]];s.push(a)}return s}function ny(i){let e=i[0][0],t=e.length;for(let n=1;n<i.length;n++){let s=i[n][0];if(s.length!=t)return!1;if(s!=e){for(let r=0;r<t;r++)if(s[r]!=e[r])return!1}}return!0}function iy(i,e=100){let t=i.
length;if(t<=1)return!0;let n=0,s=t-1;for(;n<=s&&i[n]==null;)n++;for(;s>=n&&i[s]==null;)s--;if(s<=n)return!0;let r=kn(1,ni((s-n+1)/e));for(let o=i[n],a=n+r;a<=s;a+=r){let l=i[a];if(l!=null){if(l<=o)return!1;o=l}}return!0}var rm=["January","February","March","April","May","June","July","August","September","October","November","December"],om=["Sunday","Monday","Tuesday","Wednesday","Thursday","Frid\
ay","Saturday"];function am(i){return i.slice(0,3)}var sy=om.map(am),ry=rm.map(am),oy={MMMM:rm,MMM:ry,WWWW:om,WWW:sy};function Go(i){return(i<10?"0":"")+i}function ay(i){return(i<10?"00":i<100?"0":"")+i}var ly={YYYY:i=>i.getFullYear(),YY:i=>(i.getFullYear()+"").slice(2),MMMM:(i,e)=>e.MMMM[i.getMonth()],MMM:(i,e)=>e.MMM[i.getMonth()],MM:i=>Go(i.getMonth()+1),M:i=>i.getMonth()+1,DD:i=>Go(i.getDate()),
D:i=>i.getDate(),WWWW:(i,e)=>e.WWWW[i.getDay()],WWW:(i,e)=>e.WWW[i.getDay()],HH:i=>Go(i.getHours()),H:i=>i.getHours(),h:i=>{let e=i.getHours();return e==0?12:e>12?e-12:e},AA:i=>i.getHours()>=12?"PM":"AM",aa:i=>i.getHours()>=12?"pm":"am",a:i=>i.getHours()>=12?"p":"a",mm:i=>Go(i.getMinutes()),m:i=>i.getMinutes(),ss:i=>Go(i.getSeconds()),s:i=>i.getSeconds(),fff:i=>ay(i.getMilliseconds())};function Hu(i,e){
e=e||oy;let t=[],n=/\{([a-z]+)\}|[^{]+/gi,s;for(;s=n.exec(i);)t.push(s[0][0]=="{"?ly[s[1]]:s[0]);return r=>{let o="";for(let a=0;a<t.length;a++)o+=typeof t[a]=="string"?t[a]:t[a](r,e);return o}}var cy=new Intl.DateTimeFormat().resolvedOptions().timeZone;function hy(i,e){let t;return e=="UTC"||e=="Etc/UTC"?t=new Date(+i+i.getTimezoneOffset()*6e4):e==cy?t=i:(t=new Date(i.toLocaleString("en-US",{timeZone:e})),
t.setMilliseconds(i.getMilliseconds())),t}var lm=i=>i%1==0,fl=[1,2,2.5,5],uy=$o(10,-32,0,fl),cm=$o(10,0,32,fl),dy=cm.filter(lm),Ks=uy.concat(cm),Wu=`
`,hm="{YYYY}",Rp=Wu+hm,um="{M}/{D}",Xo=Wu+um,ll=Xo+"/{YY}",dm="{aa}",fy="{h}:{mm}",Br=fy+dm,Cp=Wu+Br,Pp=":{ss}",Nt=null;function fm(i){let e=i*1e3,t=e*60,n=t*60,s=n*24,r=s*30,o=s*365,l=(i==1?$o(10,0,3,fl).filter(lm):$o(10,-3,0,fl)).concat([e,e*5,e*10,e*15,e*30,t,t*5,t*10,t*15,t*30,n,n*2,n*3,n*4,n*6,n*8,n*12,s,s*2,s*3,s*4,s*5,s*6,s*7,s*8,s*9,s*10,s*15,r,r*2,r*3,r*4,r*6,o,o*2,o*5,o*10,o*25,o*50,o*100]),
c=[[o,hm,Nt,Nt,Nt,Nt,Nt,Nt,1],[s*28,"{MMM}",Rp,Nt,Nt,Nt,Nt,Nt,1],[s,um,Rp,Nt,Nt,Nt,Nt,Nt,1],[n,"{h}"+dm,ll,Nt,Xo,Nt,Nt,Nt,1],[t,Br,ll,Nt,Xo,Nt,Nt,Nt,1],[e,Pp,ll+" "+Br,Nt,Xo+" "+Br,Nt,Cp,Nt,1],[i,Pp+".{fff}",ll+" "+Br,Nt,Xo+" "+Br,Nt,Cp,Nt,1]];function h(d){return(u,f,p,v,m,g)=>{let y=[],E=m>=o,S=m>=r&&m<o,C=d(p),M=Gt(C*i,3),_=bu(C.getFullYear(),E?0:C.getMonth(),S||E?1:C.getDate()),b=Gt(_*i,3);if(S||
E){let F=S?m/r:0,R=E?m/o:0,L=M==b?M:Gt(bu(_.getFullYear()+R,_.getMonth()+F,1)*i,3),k=new Date(_n(L/i)),U=k.getFullYear(),z=k.getMonth();for(let V=0;L<=v;V++){let Y=bu(U+R*V,z+F*V,1),G=Y-d(Gt(Y*i,3));L=Gt((+Y+G)*i,3),L<=v&&y.push(L)}}else{let F=m>=s?s:m,R=ni(p)-ni(M),L=b+R+gl(M-b,F);y.push(L);let k=d(L),U=k.getHours()+k.getMinutes()/t+k.getSeconds()/n,z=m/n,V=u.axes[f]._space,Y=g/V;for(;L=Gt(L+m,i==
1?0:3),!(L>v);)if(z>1){let G=ni(Gt(U+z,6))%24,Q=d(L).getHours()-G;Q>1&&(Q=-1),L-=Q*n,U=(U+z)%24;let he=y[y.length-1];Gt((L-he)/m,3)*Y>=.7&&y.push(L)}else y.push(L)}return y}}return[l,c,h]}var[py,my,gy]=fm(1),[_y,xy,yy]=fm(.001);$o(2,-53,53,[1]);function Ip(i,e){return i.map(t=>t.map((n,s)=>s==0||s==8||n==null?n:e(s==1||t[8]==0?n:t[1]+n)))}function Lp(i,e){return(t,n,s,r,o)=>{let a=e.find(p=>o>=p[0])||
e[e.length-1],l,c,h,d,u,f;return n.map(p=>{let v=i(p),m=v.getFullYear(),g=v.getMonth(),y=v.getDate(),E=v.getHours(),S=v.getMinutes(),C=v.getSeconds(),M=m!=l&&a[2]||g!=c&&a[3]||y!=h&&a[4]||E!=d&&a[5]||S!=u&&a[6]||C!=f&&a[7]||a[1];return l=m,c=g,h=y,d=E,u=S,f=C,M(v)})}}function vy(i,e){let t=Hu(e);return(n,s,r,o,a)=>s.map(l=>t(i(l)))}function bu(i,e,t){return new Date(i,e,t)}function Dp(i,e){return e(
i)}var Sy="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function Np(i,e){return(t,n,s,r)=>r==null?Ou:e(i(n))}function My(i,e){let t=i.series[e];return t.width?t.stroke(i,e):t.points.width?t.points.stroke(i,e):null}function by(i,e){return i.series[e].fill(i,e)}var wy={show:!0,live:!0,isolate:!1,mount:Hx,markers:{show:!0,width:2,stroke:My,fill:by,dash:"solid"},idx:null,idxs:null,values:[]};function Ty(i,e){let t=i.
cursor.points,n=fi(),s=t.size(i,e);$t(n,Ho,s),$t(n,Wo,s);let r=s/-2;$t(n,"marginLeft",r),$t(n,"marginTop",r);let o=t.width(i,e,s);return o&&$t(n,"borderWidth",o),n}function Ay(i,e){let t=i.series[e].points;return t._fill||t._stroke}function Ey(i,e){let t=i.series[e].points;return t._stroke||t._fill}function Ry(i,e){return i.series[e].points.size}var wu=[0,0];function Cy(i,e,t){return wu[0]=e,wu[1]=
t,wu}function cl(i,e,t,n=!0){return s=>{s.button==0&&(!n||s.target==e)&&t(s)}}function Tu(i,e,t,n=!0){return s=>{(!n||s.target==e)&&t(s)}}var Py={show:!0,x:!0,y:!0,lock:!1,move:Cy,points:{one:!1,show:Ty,size:Ry,width:0,stroke:Ey,fill:Ay},bind:{mousedown:cl,mouseup:cl,click:cl,dblclick:cl,mousemove:Tu,mouseleave:Tu,mouseenter:Tu},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(i,e)=>{e.stopPropagation(),
e.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(i,e,t,n,s)=>n-s,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},pm={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},Xu=pn({},pm,{filter:em}),mm=pn({},Xu,{size:10}),gm=pn({},pm,{show:!1}),qu='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", s\
ans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',_m="bold "+qu,xm=1.5,Fp={show:!0,scale:"x",stroke:Uu,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:_m,side:2,grid:Xu,ticks:mm,border:gm,font:qu,lineGap:xm,rotate:0},Iy="Value",Ly="Time",Up={show:!0,scale:"x",auto:!1,sorted:1,min:Vt,max:-Vt,idxs:[]};function Dy(i,e,t,n,s){return e.map(r=>r==
null?"":Vu(r))}function Ny(i,e,t,n,s,r,o){let a=[],l=Ls.get(s)||0;t=o?t:Gt(gl(t,s),l);for(let c=t;c<=n;c=Gt(c+s,l))a.push(Object.is(c,-0)?0:c);return a}function Iu(i,e,t,n,s,r,o){let a=[],l=i.scales[i.axes[e].scale].log,c=l==10?ps:Jp,h=ni(c(t));s=zr(l,h),l==10&&(s=Ks[bi(s,Ks)]);let d=t,u=s*l;l==10&&(u=Ks[bi(u,Ks)]);do a.push(d),d=d+s,l==10&&!Ls.has(d)&&(d=Gt(d,Ls.get(s))),d>=u&&(s=d,u=s*l,l==10&&(u=
Ks[bi(u,Ks)]));while(d<=n);return a}function Fy(i,e,t,n,s,r,o){let l=i.scales[i.axes[e].scale].asinh,c=n>l?Iu(i,e,kn(l,t),n,s):[l],h=n>=0&&t<=0?[0]:[];return(t<-l?Iu(i,e,kn(l,-n),-t,s):[l]).reverse().map(u=>-u).concat(h,c)}var ym=/./,Uy=/[12357]/,Oy=/[125]/,Op=/1/,Lu=(i,e,t,n)=>i.map((s,r)=>e==4&&s==0||r%n==0&&t.test(s.toExponential()[s<0?1:0])?s:null);function By(i,e,t,n,s){let r=i.axes[t],o=r.scale,
a=i.scales[o],l=i.valToPos,c=r._space,h=l(10,o),d=l(9,o)-h>=c?ym:l(7,o)-h>=c?Uy:l(5,o)-h>=c?Oy:Op;if(d==Op){let u=xn(l(1,o)-h);if(u<c)return Lu(e.slice().reverse(),a.distr,d,pi(c/u)).reverse()}return Lu(e,a.distr,d,1)}function ky(i,e,t,n,s){let r=i.axes[t],o=r.scale,a=r._space,l=i.valToPos,c=xn(l(1,o)-l(2,o));return c<a?Lu(e.slice().reverse(),3,ym,pi(a/c)).reverse():e}function zy(i,e,t,n){return n==
null?Ou:e==null?"":Vu(e)}var Bp={show:!0,scale:"y",stroke:Uu,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:_m,side:3,grid:Xu,ticks:mm,border:gm,font:qu,lineGap:xm,rotate:0};function Vy(i,e){let t=3+(i||1)*2;return Gt(t*e,3)}function Gy(i,e){let{scale:t,idxs:n}=i.series[0],s=i._data[0],r=i.valToPos(s[n[0]],t,!0),o=i.valToPos(s[n[1]],t,!0),a=xn(o-r),l=i.series[e],c=a/(l.points.space*
Lt);return n[1]-n[0]<=c}var kp={scale:null,auto:!0,sorted:0,min:Vt,max:-Vt},vm=(i,e,t,n,s)=>s,zp={show:!0,auto:!0,sorted:0,gaps:vm,alpha:1,facets:[pn({},kp,{scale:"x"}),pn({},kp,{scale:"y"})]},Vp={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:vm,alpha:1,points:{show:Gy,filter:null},values:null,min:Vt,max:-Vt,idxs:[],path:null,clip:null};function Hy(i,e,t,n,s){return t/10}var Sm={time:!0,auto:!0,
distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},Wy=pn({},Sm,{time:!1,ori:1}),Gp={};function Mm(i,e){let t=Gp[i];return t||(t={key:i,plots:[],sub(n){t.plots.push(n)},unsub(n){t.plots=t.plots.filter(s=>s!=n)},pub(n,s,r,o,a,l,c){for(let h=0;h<t.plots.length;h++)t.plots[h]!=s&&t.plots[h].pub(n,s,r,o,a,l,c)}},i!=null&&(Gp[i]=t)),t}var Hr=1,Du=2;function er(i,e,t){let n=i.mode,s=i.series[e],r=n==2?
i._data[e]:i._data,o=i.scales,a=i.bbox,l=r[0],c=n==2?r[1]:r[e],h=n==2?o[s.facets[0].scale]:o[i.series[0].scale],d=n==2?o[s.facets[1].scale]:o[s.scale],u=a.left,f=a.top,p=a.width,v=a.height,m=i.valToPosH,g=i.valToPosV;return h.ori==0?t(s,l,c,h,d,m,g,u,f,p,v,yl,Xr,Sl,wm,Am):t(s,l,c,h,d,g,m,f,u,v,p,vl,qr,Zu,Tm,Em)}function Yu(i,e){let t=0,n=0,s=Ct(i.bands,Gu);for(let r=0;r<s.length;r++){let o=s[r];o.
series[0]==e?t=o.dir:o.series[1]==e&&(o.dir==1?n|=1:n|=2)}return[t,n==1?-1:n==2?1:n==3?2:0]}function Xy(i,e,t,n,s){let r=i.mode,o=i.series[e],a=r==2?o.facets[1].scale:o.scale,l=i.scales[a];return s==-1?l.min:s==1?l.max:l.distr==3?l.dir==1?l.min:l.max:0}function ms(i,e,t,n,s,r){return er(i,e,(o,a,l,c,h,d,u,f,p,v,m)=>{let g=o.pxRound,y=c.dir*(c.ori==0?1:-1),E=c.ori==0?Xr:qr,S,C;y==1?(S=t,C=n):(S=n,C=
t);let M=g(d(a[S],c,v,f)),_=g(u(l[S],h,m,p)),b=g(d(a[C],c,v,f)),F=g(u(r==1?h.max:h.min,h,m,p)),R=new Path2D(s);return E(R,b,F),E(R,M,F),E(R,M,_),R})}function xl(i,e,t,n,s,r){let o=null;if(i.length>0){o=new Path2D;let a=e==0?Sl:Zu,l=t;for(let d=0;d<i.length;d++){let u=i[d];if(u[1]>u[0]){let f=u[0]-l;f>0&&a(o,l,n,f,n+r),l=u[1]}}let c=t+s-l,h=10;c>0&&a(o,l,n-h/2,c,n+r+h)}return o}function qy(i,e,t){let n=i[i.
length-1];n&&n[0]==e?n[1]=t:i.push([e,t])}function $u(i,e,t,n,s,r,o){let a=[],l=i.length;for(let c=s==1?t:n;c>=t&&c<=n;c+=s)if(e[c]===null){let d=c,u=c;if(s==1)for(;++c<=n&&e[c]===null;)u=c;else for(;--c>=t&&e[c]===null;)u=c;let f=r(i[d]),p=u==d?f:r(i[u]),v=d-s;f=o<=0&&v>=0&&v<l?r(i[v]):f;let g=u+s;p=o>=0&&g>=0&&g<l?r(i[g]):p,p>=f&&a.push([f,p])}return a}function Hp(i){return i==0?Qp:i==1?_n:e=>Zs(
e,i)}function bm(i){let e=i==0?yl:vl,t=i==0?(s,r,o,a,l,c)=>{s.arcTo(r,o,a,l,c)}:(s,r,o,a,l,c)=>{s.arcTo(o,r,l,a,c)},n=i==0?(s,r,o,a,l)=>{s.rect(r,o,a,l)}:(s,r,o,a,l)=>{s.rect(o,r,l,a)};return(s,r,o,a,l,c=0,h=0)=>{c==0&&h==0?n(s,r,o,a,l):(c=wi(c,a/2,l/2),h=wi(h,a/2,l/2),e(s,r+c,o),t(s,r+a,o,r+a,o+l,c),t(s,r+a,o+l,r,o+l,h),t(s,r,o+l,r,o,h),t(s,r,o,r+a,o,c),s.closePath())}}var yl=(i,e,t)=>{i.moveTo(e,
t)},vl=(i,e,t)=>{i.moveTo(t,e)},Xr=(i,e,t)=>{i.lineTo(e,t)},qr=(i,e,t)=>{i.lineTo(t,e)},Sl=bm(0),Zu=bm(1),wm=(i,e,t,n,s,r)=>{i.arc(e,t,n,s,r)},Tm=(i,e,t,n,s,r)=>{i.arc(t,e,n,s,r)},Am=(i,e,t,n,s,r,o)=>{i.bezierCurveTo(e,t,n,s,r,o)},Em=(i,e,t,n,s,r,o)=>{i.bezierCurveTo(t,e,s,n,o,r)};function Rm(i){return(e,t,n,s,r)=>er(e,t,(o,a,l,c,h,d,u,f,p,v,m)=>{let{pxRound:g,points:y}=o,E,S;c.ori==0?(E=yl,S=wm):
(E=vl,S=Tm);let C=Gt(y.width*Lt,3),M=(y.size-y.width)/2*Lt,_=Gt(M*2,3),b=new Path2D,F=new Path2D,{left:R,top:L,width:k,height:U}=e.bbox;Sl(F,R-_,L-_,k+_*2,U+_*2);let z=V=>{if(l[V]!=null){let Y=g(d(a[V],c,v,f)),G=g(u(l[V],h,m,p));E(b,Y+M,G),S(b,Y,G,M,0,hl*2)}};if(r)r.forEach(z);else for(let V=n;V<=s;V++)z(V);return{stroke:C>0?b:null,fill:b,clip:F,flags:Hr|Du}})}function Cm(i){return(e,t,n,s,r,o)=>{
n!=s&&(r!=n&&o!=n&&i(e,t,n),r!=s&&o!=s&&i(e,t,s),i(e,t,o))}}var Yy=Cm(Xr),$y=Cm(qr);function Pm(i){let e=Ct(i?.alignGaps,0);return(t,n,s,r)=>er(t,n,(o,a,l,c,h,d,u,f,p,v,m)=>{[s,r]=pl(l,s,r);let g=o.pxRound,y=U=>g(d(U,c,v,f)),E=U=>g(u(U,h,m,p)),S,C;c.ori==0?(S=Xr,C=Yy):(S=qr,C=$y);let M=c.dir*(c.ori==0?1:-1),_={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Hr},b=_.stroke,F=!1;if(r-
s>=v*4){let U=fe=>t.posToVal(fe,c.key,!0),z=null,V=null,Y,G,ie,Z=y(a[M==1?s:r]),Q=y(a[s]),he=y(a[r]),ue=U(M==1?Q+1:he-1);for(let fe=M==1?s:r;fe>=s&&fe<=r;fe+=M){let j=a[fe],Se=(M==1?j<ue:j>ue)?Z:y(j),Pe=l[fe];Se==Z?Pe!=null?(G=Pe,z==null?(S(b,Se,E(G)),Y=z=V=G):G<z?z=G:G>V&&(V=G)):Pe===null&&(F=!0):(z!=null&&C(b,Z,E(z),E(V),E(Y),E(G)),Pe!=null?(G=Pe,S(b,Se,E(G)),z=V=Y=G):(z=V=null,Pe===null&&(F=!0)),
Z=Se,ue=U(Z+M))}z!=null&&z!=V&&ie!=Z&&C(b,Z,E(z),E(V),E(Y),E(G))}else for(let U=M==1?s:r;U>=s&&U<=r;U+=M){let z=l[U];z===null?F=!0:z!=null&&S(b,y(a[U]),E(z))}let[L,k]=Yu(t,n);if(o.fill!=null||L!=0){let U=_.fill=new Path2D(b),z=o.fillTo(t,n,o.min,o.max,L),V=E(z),Y=y(a[s]),G=y(a[r]);M==-1&&([G,Y]=[Y,G]),S(U,G,V),S(U,Y,V)}if(!o.spanGaps){let U=[];F&&U.push(...$u(a,l,s,r,M,y,e)),_.gaps=U=o.gaps(t,n,s,
r,U),_.clip=xl(U,c.ori,f,p,v,m)}return k!=0&&(_.band=k==2?[ms(t,n,s,r,b,-1),ms(t,n,s,r,b,1)]:ms(t,n,s,r,b,k)),_})}function Zy(i){let e=Ct(i.align,1),t=Ct(i.ascDesc,!1),n=Ct(i.alignGaps,0),s=Ct(i.extend,!1);return(r,o,a,l)=>er(r,o,(c,h,d,u,f,p,v,m,g,y,E)=>{[a,l]=pl(d,a,l);let S=c.pxRound,{left:C,width:M}=r.bbox,_=Q=>S(p(Q,u,y,m)),b=Q=>S(v(Q,f,E,g)),F=u.ori==0?Xr:qr,R={stroke:new Path2D,fill:null,clip:null,
band:null,gaps:null,flags:Hr},L=R.stroke,k=u.dir*(u.ori==0?1:-1),U=b(d[k==1?a:l]),z=_(h[k==1?a:l]),V=z,Y=z;s&&e==-1&&(Y=C,F(L,Y,U)),F(L,z,U);for(let Q=k==1?a:l;Q>=a&&Q<=l;Q+=k){let he=d[Q];if(he==null)continue;let ue=_(h[Q]),fe=b(he);e==1?F(L,ue,U):F(L,V,fe),F(L,ue,fe),U=fe,V=ue}let G=V;s&&e==1&&(G=C+M,F(L,G,U));let[ie,Z]=Yu(r,o);if(c.fill!=null||ie!=0){let Q=R.fill=new Path2D(L),he=c.fillTo(r,o,c.
min,c.max,ie),ue=b(he);F(Q,G,ue),F(Q,Y,ue)}if(!c.spanGaps){let Q=[];Q.push(...$u(h,d,a,l,k,_,n));let he=c.width*Lt/2,ue=t||e==1?he:-he,fe=t||e==-1?-he:he;Q.forEach(j=>{j[0]+=ue,j[1]+=fe}),R.gaps=Q=c.gaps(r,o,a,l,Q),R.clip=xl(Q,u.ori,m,g,y,E)}return Z!=0&&(R.band=Z==2?[ms(r,o,a,l,L,-1),ms(r,o,a,l,L,1)]:ms(r,o,a,l,L,Z)),R})}function Wp(i,e,t,n,s,r,o=Vt){if(i.length>1){let a=null;for(let l=0,c=1/0;l<
i.length;l++)if(e[l]!==void 0){if(a!=null){let h=xn(i[l]-i[a]);h<c&&(c=h,o=xn(t(i[l],n,s,r)-t(i[a],n,s,r)))}a=l}}return o}function Ky(i){i=i||Yo;let e=Ct(i.size,[.6,Vt,1]),t=i.align||0,n=i.gap||0,s=i.radius;s=s==null?[0,0]:typeof s=="number"?[s,0]:s;let r=wt(s),o=1-e[0],a=Ct(e[1],Vt),l=Ct(e[2],1),c=Ct(i.disp,Yo),h=Ct(i.each,f=>{}),{fill:d,stroke:u}=c;return(f,p,v,m)=>er(f,p,(g,y,E,S,C,M,_,b,F,R,L)=>{
let k=g.pxRound,U=t,z=n*Lt,V=a*Lt,Y=l*Lt,G,ie;S.ori==0?[G,ie]=r(f,p):[ie,G]=r(f,p);let Z=S.dir*(S.ori==0?1:-1),Q=S.ori==0?Sl:Zu,he=S.ori==0?h:(we,Ye,dt,xe,Dt,Ze,et)=>{h(we,Ye,dt,Dt,xe,et,Ze)},ue=Ct(f.bands,Gu).find(we=>we.series[0]==p),fe=ue!=null?ue.dir:0,j=g.fillTo(f,p,g.min,g.max,fe),_e=k(_(j,C,L,F)),Se,Pe,be,He=R,lt=k(g.width*Lt),$e=!1,ct=null,ut=null,se=null,Me=null;d!=null&&(lt==0||u!=null)&&
($e=!0,ct=d.values(f,p,v,m),ut=new Map,new Set(ct).forEach(we=>{we!=null&&ut.set(we,new Path2D)}),lt>0&&(se=u.values(f,p,v,m),Me=new Map,new Set(se).forEach(we=>{we!=null&&Me.set(we,new Path2D)})));let{x0:ge,size:ke}=c;if(ge!=null&&ke!=null){U=1,y=ge.values(f,p,v,m),ge.unit==2&&(y=y.map(dt=>f.posToVal(b+dt*R,S.key,!0)));let we=ke.values(f,p,v,m);ke.unit==2?Pe=we[0]*R:Pe=M(we[0],S,R,b)-M(0,S,R,b),He=
Wp(y,E,M,S,R,b,He),be=He-Pe+z}else He=Wp(y,E,M,S,R,b,He),be=He*o+z,Pe=He-be;be<1&&(be=0),lt>=Pe/2&&(lt=0),be<5&&(k=Qp);let Re=be>0,nt=He-be-(Re?lt:0);Pe=k(Pu(nt,Y,V)),Se=(U==0?Pe/2:U==Z?0:Pe)-U*Z*((U==0?z/2:0)+(Re?lt/2:0));let Be={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},mt=$e?null:new Path2D,ft=null;if(ue!=null)ft=f.data[ue.series[1]];else{let{y0:we,y1:Ye}=c;we!=null&&Ye!=null&&
(E=Ye.values(f,p,v,m),ft=we.values(f,p,v,m))}let _t=G*Pe,O=ie*Pe;for(let we=Z==1?v:m;we>=v&&we<=m;we+=Z){let Ye=E[we];if(Ye==null)continue;if(ft!=null){let X=ft[we]??0;if(Ye-X==0)continue;_e=_(X,C,L,F)}let dt=S.distr!=2||c!=null?y[we]:we,xe=M(dt,S,R,b),Dt=_(Ct(Ye,j),C,L,F),Ze=k(xe-Se),et=k(kn(Dt,_e)),P=k(wi(Dt,_e)),w=et-P;if(Ye!=null){let X=Ye<0?O:_t,ce=Ye<0?_t:O;$e?(lt>0&&se[we]!=null&&Q(Me.get(se[we]),
Ze,P+ni(lt/2),Pe,kn(0,w-lt),X,ce),ct[we]!=null&&Q(ut.get(ct[we]),Ze,P+ni(lt/2),Pe,kn(0,w-lt),X,ce)):Q(mt,Ze,P+ni(lt/2),Pe,kn(0,w-lt),X,ce),he(f,p,we,Ze-lt/2,P,Pe+lt,w)}}return lt>0?Be.stroke=$e?Me:mt:$e||(Be._fill=g.width==0?g._fill:g._stroke??g._fill,Be.width=0),Be.fill=$e?ut:mt,Be})}function Jy(i,e){let t=Ct(e?.alignGaps,0);return(n,s,r,o)=>er(n,s,(a,l,c,h,d,u,f,p,v,m,g)=>{[r,o]=pl(c,r,o);let y=a.
pxRound,E=G=>y(u(G,h,m,p)),S=G=>y(f(G,d,g,v)),C,M,_;h.ori==0?(C=yl,_=Xr,M=Am):(C=vl,_=qr,M=Em);let b=h.dir*(h.ori==0?1:-1),F=E(l[b==1?r:o]),R=F,L=[],k=[];for(let G=b==1?r:o;G>=r&&G<=o;G+=b)if(c[G]!=null){let Z=l[G],Q=E(Z);L.push(R=Q),k.push(S(c[G]))}let U={stroke:i(L,k,C,_,M,y),fill:null,clip:null,band:null,gaps:null,flags:Hr},z=U.stroke,[V,Y]=Yu(n,s);if(a.fill!=null||V!=0){let G=U.fill=new Path2D(
z),ie=a.fillTo(n,s,a.min,a.max,V),Z=S(ie);_(G,R,Z),_(G,F,Z)}if(!a.spanGaps){let G=[];G.push(...$u(l,c,r,o,b,E,t)),U.gaps=G=a.gaps(n,s,r,o,G),U.clip=xl(G,h.ori,p,v,m,g)}return Y!=0&&(U.band=Y==2?[ms(n,s,r,o,z,-1),ms(n,s,r,o,z,1)]:ms(n,s,r,o,z,Y)),U})}function jy(i){return Jy(Qy,i)}function Qy(i,e,t,n,s,r){let o=i.length;if(o<2)return null;let a=new Path2D;if(t(a,i[0],e[0]),o==2)n(a,i[1],e[1]);else{
let l=Array(o),c=Array(o-1),h=Array(o-1),d=Array(o-1);for(let u=0;u<o-1;u++)h[u]=e[u+1]-e[u],d[u]=i[u+1]-i[u],c[u]=h[u]/d[u];l[0]=c[0];for(let u=1;u<o-1;u++)c[u]===0||c[u-1]===0||c[u-1]>0!=c[u]>0?l[u]=0:(l[u]=3*(d[u-1]+d[u])/((2*d[u]+d[u-1])/c[u-1]+(d[u]+2*d[u-1])/c[u]),isFinite(l[u])||(l[u]=0));l[o-1]=c[o-2];for(let u=0;u<o-1;u++)s(a,i[u]+d[u]/3,e[u]+l[u]*d[u]/3,i[u+1]-d[u]/3,e[u+1]-l[u+1]*d[u]/3,
i[u+1],e[u+1])}return a}var Nu=new Set;function Xp(){for(let i of Nu)i.syncRect(!0)}Wr&&(js(Dx,kr,Xp),js(Nx,kr,Xp,!0),js(ul,kr,()=>{Pn.pxRatio=Lt}));var ev=Pm(),tv=Rm();function qp(i,e,t,n){return(n?[i[0],i[1]].concat(i.slice(2)):[i[0]].concat(i.slice(1))).map((r,o)=>Fu(r,o,e,t))}function nv(i,e){return i.map((t,n)=>n==0?{}:pn({},e,t))}function Fu(i,e,t,n){return pn({},e==0?t:n,i)}function Im(i,e,t){
return e==null?Vr:[e,t]}var iv=Im;function sv(i,e,t){return e==null?Vr:dl(e,t,zu,!0)}function Lm(i,e,t,n){return e==null?Vr:ml(e,t,i.scales[n].log,!1)}var rv=Lm;function Dm(i,e,t,n){return e==null?Vr:ku(e,t,i.scales[n].log,!1)}var ov=Dm;function av(i,e,t,n,s){let r=kn(wp(i),wp(e)),o=e-i,a=bi(s/n*o,t);do{let l=t[a],c=n*l/o;if(c>=s&&r+(l<5?Ls.get(l):0)<=17)return[l,c]}while(++a<t.length);return[0,0]}
function Yp(i){let e,t;return i=i.replace(/(\d+)px/,(n,s)=>(e=_n((t=+s)*Lt))+"px"),[i,e,t]}function lv(i){i.show&&[i.font,i.labelFont].forEach(e=>{let t=Gt(e[2]*Lt,1);e[0]=e[0].replace(/[0-9.]+px/,t+"px"),e[1]=t})}function Pn(i,e,t){let n={mode:Ct(i.mode,1)},s=n.mode;function r(x,T,I,N){let W=T.valToPct(x);return N+I*(T.dir==-1?1-W:W)}function o(x,T,I,N){let W=T.valToPct(x);return N+I*(T.dir==-1?W:
1-W)}function a(x,T,I,N){return T.ori==0?r(x,T,I,N):o(x,T,I,N)}n.valToPosH=r,n.valToPosV=o;let l=!1;n.status=0;let c=n.root=fi(mx);if(i.id!=null&&(c.id=i.id),ti(c,i.class),i.title){let x=fi(xx,c);x.textContent=i.title}let h=Mi("canvas"),d=n.ctx=h.getContext("2d"),u=fi(yx,c);js("click",u,x=>{x.target===p&&(Xt!=Lr||Jt!=Dr)&&Cn.click(n,x)},!0);let f=n.under=fi(vx,u);u.appendChild(h);let p=n.over=fi(Sx,
u);i=Gr(i);let v=+Ct(i.pxAlign,1),m=Hp(v);(i.plugins||[]).forEach(x=>{x.opts&&(i=x.opts(n,i)||i)});let g=i.ms||.001,y=n.series=s==1?qp(i.series||[],Up,Vp,!1):nv(i.series||[null],zp),E=n.axes=qp(i.axes||[],Fp,Bp,!0),S=n.scales={},C=n.bands=i.bands||[];C.forEach(x=>{x.fill=wt(x.fill||null),x.dir=Ct(x.dir,-1)});let M=s==2?y[1].facets[0].scale:y[0].scale,_={axes:ds,series:xt},b=(i.drawOrder||["axes","\
series"]).map(x=>_[x]);function F(x){let T=x.distr==3?I=>ps(I>0?I:x.clamp(n,I,x.min,x.max,x.key)):x.distr==4?I=>Mu(I,x.asinh):x.distr==100?I=>x.fwd(I):I=>I;return I=>{let N=T(I),{_min:W,_max:K}=x,le=K-W;return(N-W)/le}}function R(x){let T=S[x];if(T==null){let I=(i.scales||Yo)[x]||Yo;if(I.from!=null){R(I.from);let N=pn({},S[I.from],I,{key:x});N.valToPct=F(N),S[x]=N}else{T=S[x]=pn({},x==M?Sm:Wy,I),T.
key=x;let N=T.time,W=T.range,K=Is(W);if((x!=M||s==2&&!N)&&(K&&(W[0]==null||W[1]==null)&&(W={min:W[0]==null?Sp:{mode:1,hard:W[0],soft:W[0]},max:W[1]==null?Sp:{mode:1,hard:W[1],soft:W[1]}},K=!1),!K&&_l(W))){let le=W;W=(pe,Ee,ze)=>Ee==null?Vr:dl(Ee,ze,le)}T.range=wt(W||(N?iv:x==M?T.distr==3?rv:T.distr==4?ov:Im:T.distr==3?Lm:T.distr==4?Dm:sv)),T.auto=wt(K?!1:T.auto),T.clamp=wt(T.clamp||Hy),T._min=T._max=
null,T.valToPct=F(T)}}}R("x"),R("y"),s==1&&y.forEach(x=>{R(x.scale)}),E.forEach(x=>{R(x.scale)});for(let x in i.scales)R(x);let L=S[M],k=L.distr,U,z;L.ori==0?(ti(c,gx),U=r,z=o):(ti(c,_x),U=o,z=r);let V={};for(let x in S){let T=S[x];(T.min!=null||T.max!=null)&&(V[x]={min:T.min,max:T.max},T.min=T.max=null)}let Y=i.tzDate||(x=>new Date(_n(x/g))),G=i.fmtDate||Hu,ie=g==1?gy(Y):yy(Y),Z=Lp(Y,Ip(g==1?my:xy,
G)),Q=Np(Y,Dp(Sy,G)),he=[],ue=n.legend=pn({},wy,i.legend),fe=n.cursor=pn({},Py,{drag:{y:s==2}},i.cursor),j=ue.show,_e=fe.show,Se=ue.markers;ue.idxs=he,Se.width=wt(Se.width),Se.dash=wt(Se.dash),Se.stroke=wt(Se.stroke),Se.fill=wt(Se.fill);let Pe,be,He,lt=[],$e=[],ct,ut=!1,se={};if(ue.live){let x=y[1]?y[1].values:null;ut=x!=null,ct=ut?x(n,1,0):{_:0};for(let T in ct)se[T]=Ou}if(j)if(Pe=Mi("table",Ex,c),
He=Mi("tbody",null,Pe),ue.mount(n,Pe),ut){be=Mi("thead",null,Pe,He);let x=Mi("tr",null,be);Mi("th",null,x);for(var Me in ct)Mi("th",lp,x).textContent=Me}else ti(Pe,Cx),ue.live&&ti(Pe,Rx);let ge={show:!0},ke={show:!1};function Re(x,T){if(T==0&&(ut||!ue.live||s==2))return Vr;let I=[],N=Mi("tr",Px,He,He.childNodes[T]);ti(N,x.class),x.show||ti(N,Js);let W=Mi("th",null,N);if(Se.show){let pe=fi(Ix,W);if(T>
0){let Ee=Se.width(n,T);Ee&&(pe.style.border=Ee+"px "+Se.dash(n,T)+" "+Se.stroke(n,T)),pe.style.background=Se.fill(n,T)}}let K=fi(lp,W);x.label instanceof HTMLElement?K.appendChild(x.label):K.textContent=x.label,T>0&&(Se.show||(K.style.color=x.width>0?Se.stroke(n,T):Se.fill(n,T)),Be("click",W,pe=>{if(fe._lock)return;je(pe);let Ee=y.indexOf(x);if((pe.ctrlKey||pe.metaKey)!=ue.isolate){let ze=y.some(
(Ve,qe)=>qe>0&&qe!=Ee&&Ve.show);y.forEach((Ve,qe)=>{qe>0&&Vi(qe,ze?qe==Ee?ge:ke:ge,!0,fn.setSeries)})}else Vi(Ee,{show:!x.show},!0,fn.setSeries)},!1),Xe&&Be(dp,W,pe=>{fe._lock||(je(pe),Vi(y.indexOf(x),Fr,!0,fn.setSeries))},!1));for(var le in ct){let pe=Mi("td",Lx,N);pe.textContent="--",I.push(pe)}return[N,I]}let nt=new Map;function Be(x,T,I,N=!0){let W=nt.get(T)||{},K=fe.bind[x](n,T,I,N);K&&(js(x,
T,W[x]=K),nt.set(T,W))}function mt(x,T,I){let N=nt.get(T)||{};for(let W in N)(x==null||W==x)&&(Cu(W,T,N[W]),delete N[W]);x==null&&nt.delete(T)}let ft=0,_t=0,O=0,we=0,Ye=0,dt=0,xe=Ye,Dt=dt,Ze=O,et=we,P=0,w=0,X=0,ce=0;n.bbox={};let re=!1,Te=!1,Ae=!1,ee=!1,ne=!1,me=!1;function Ge(x,T,I){(I||x!=n.width||T!=n.height)&&B(x,T),yt(!1),Ae=!0,Te=!0,Rn()}function B(x,T){n.width=ft=O=x,n.height=_t=we=T,Ye=dt=
0,De(),Ne();let I=n.bbox;P=I.left=Zs(Ye*Lt,.5),w=I.top=Zs(dt*Lt,.5),X=I.width=Zs(O*Lt,.5),ce=I.height=Zs(we*Lt,.5)}let te=3;function de(){let x=!1,T=0;for(;!x;){T++;let I=Cr(T),N=zi(T);x=T==te||I&&N,x||(B(n.width,n.height),Te=!0)}}function ye({width:x,height:T}){Ge(x,T)}n.setSize=ye;function De(){let x=!1,T=!1,I=!1,N=!1;E.forEach((W,K)=>{if(W.show&&W._show){let{side:le,_size:pe}=W,Ee=le%2,ze=W.label!=
null?W.labelSize:0,Ve=pe+ze;Ve>0&&(Ee?(O-=Ve,le==3?(Ye+=Ve,N=!0):I=!0):(we-=Ve,le==0?(dt+=Ve,x=!0):T=!0))}}),Bi[0]=x,Bi[1]=I,Bi[2]=T,Bi[3]=N,O-=xi[1]+xi[3],Ye+=xi[3],we-=xi[2]+xi[0],dt+=xi[0]}function Ne(){let x=Ye+O,T=dt+we,I=Ye,N=dt;function W(K,le){switch(K){case 1:return x+=le,x-le;case 2:return T+=le,T-le;case 3:return I-=le,I+le;case 0:return N-=le,N+le}}E.forEach((K,le)=>{if(K.show&&K._show){
let pe=K.side;K._pos=W(pe,K._size),K.label!=null&&(K._lpos=W(pe,K.labelSize))}})}if(fe.dataIdx==null){let x=fe.hover,T=x.skip=new Set(x.skip??[]);T.add(void 0);let I=x.prox=wt(x.prox),N=x.bias??=0;fe.dataIdx=(W,K,le,pe)=>{if(K==0)return le;let Ee=le,ze=I(W,K,le,pe)??Vt,Ve=ze>=0&&ze<Vt,qe=L.ori==0?O:we,gt=fe.left,It=e[0],Rt=e[K];if(T.has(Rt[le])){Ee=null;let Mt=null,ht=null,Qe;if(N==0||N==-1)for(Qe=
le;Mt==null&&Qe-- >0;)T.has(Rt[Qe])||(Mt=Qe);if(N==0||N==1)for(Qe=le;ht==null&&Qe++<Rt.length;)T.has(Rt[Qe])||(ht=Qe);if(Mt!=null||ht!=null)if(Ve){let Yt=Mt==null?-1/0:U(It[Mt],L,qe,0),sn=ht==null?1/0:U(It[ht],L,qe,0),An=gt-Yt,Bt=sn-gt;An<=Bt?An<=ze&&(Ee=Mt):Bt<=ze&&(Ee=ht)}else Ee=ht==null?Mt:Mt==null?ht:le-Mt<=ht-le?Mt:ht}else Ve&&xn(gt-U(It[le],L,qe,0))>ze&&(Ee=null);return Ee}}let je=x=>{fe.event=
x};fe.idxs=he,fe._lock=!1;let ae=fe.points;ae.show=wt(ae.show),ae.size=wt(ae.size),ae.stroke=wt(ae.stroke),ae.width=wt(ae.width),ae.fill=wt(ae.fill);let it=n.focus=pn({},i.focus||{alpha:.3},fe.focus),Xe=it.prox>=0,Le=Xe&&ae.one,tt=[],zt=[],Mn=[];function Do(x,T){let I=ae.show(n,T);if(I instanceof HTMLElement)return ti(I,Ax),ti(I,x.class),Yi(I,-10,-10,O,we),p.insertBefore(I,tt[T]),I}function Ar(x,T){
if(s==1||T>0){let I=s==1&&S[x.scale].time,N=x.value;x.value=I?Ep(N)?Np(Y,Dp(N,G)):N||Q:N||zy,x.label=x.label||(I?Ly:Iy)}if(Le||T>0){x.width=x.width==null?1:x.width,x.paths=x.paths||ev||Wx,x.fillTo=wt(x.fillTo||Xy),x.pxAlign=+Ct(x.pxAlign,v),x.pxRound=Hp(x.pxAlign),x.stroke=wt(x.stroke||null),x.fill=wt(x.fill||null),x._stroke=x._fill=x._paths=x._focus=null;let I=Vy(kn(1,x.width),1),N=x.points=pn({},
{size:I,width:kn(1,I*.2),stroke:x.stroke,space:I*2,paths:tv,_stroke:null,_fill:null},x.points);N.show=wt(N.show),N.filter=wt(N.filter),N.fill=wt(N.fill),N.stroke=wt(N.stroke),N.paths=wt(N.paths),N.pxAlign=x.pxAlign}if(j){let I=Re(x,T);lt.splice(T,0,I[0]),$e.splice(T,0,I[1]),ue.values.push(null)}if(_e){he.splice(T,0,null);let I=null;Le?T==0&&(I=Do(x,T)):T>0&&(I=Do(x,T)),tt.splice(T,0,I),zt.splice(T,
0,0),Mn.splice(T,0,0)}Tn("addSeries",T)}function ou(x,T){T=T??y.length,x=s==1?Fu(x,T,Up,Vp):Fu(x,T,{},zp),y.splice(T,0,x),Ar(y[T],T)}n.addSeries=ou;function nl(x){if(y.splice(x,1),j){ue.values.splice(x,1),$e.splice(x,1);let T=lt.splice(x,1)[0];mt(null,T.firstChild),T.remove()}_e&&(he.splice(x,1),tt.splice(x,1)[0].remove(),zt.splice(x,1),Mn.splice(x,1)),Tn("delSeries",x)}n.delSeries=nl;let Bi=[!1,!1,
!1,!1];function cs(x,T){if(x._show=x.show,x.show){let I=x.side%2,N=S[x.scale];N==null&&(x.scale=I?y[1].scale:M,N=S[x.scale]);let W=N.time;x.size=wt(x.size),x.space=wt(x.space),x.rotate=wt(x.rotate),Is(x.incrs)&&x.incrs.forEach(le=>{!Ls.has(le)&&Ls.set(le,nm(le))}),x.incrs=wt(x.incrs||(N.distr==2?dy:W?g==1?py:_y:Ks)),x.splits=wt(x.splits||(W&&N.distr==1?ie:N.distr==3?Iu:N.distr==4?Fy:Ny)),x.stroke=
wt(x.stroke),x.grid.stroke=wt(x.grid.stroke),x.ticks.stroke=wt(x.ticks.stroke),x.border.stroke=wt(x.border.stroke);let K=x.values;x.values=Is(K)&&!Is(K[0])?wt(K):W?Is(K)?Lp(Y,Ip(K,G)):Ep(K)?vy(Y,K):K||Z:K||Dy,x.filter=wt(x.filter||(N.distr>=3&&N.log==10?By:N.distr==3&&N.log==2?ky:em)),x.font=Yp(x.font),x.labelFont=Yp(x.labelFont),x._size=x.size(n,null,T,0),x._space=x._rotate=x._incrs=x._found=x._splits=
x._values=null,x._size>0&&(Bi[T]=!0,x._el=fi(Mx,u))}}function hs(x,T,I,N){let[W,K,le,pe]=I,Ee=T%2,ze=0;return Ee==0&&(pe||K)&&(ze=T==0&&!W||T==2&&!le?_n(Fp.size/3):0),Ee==1&&(W||le)&&(ze=T==1&&!K||T==3&&!pe?_n(Bp.size/2):0),ze}let No=n.padding=(i.padding||[hs,hs,hs,hs]).map(x=>wt(Ct(x,hs))),xi=n._padding=No.map((x,T)=>x(n,T,Bi,0)),nn,an=null,ln=null,ki=s==1?y[0].idxs:null,Zn=null,Ts=!1;function Fo(x,T){
if(e=x??[],n.data=n._data=e,s==2){nn=0;for(let I=1;I<y.length;I++)nn+=e[I][0].length}else{e.length==0&&(n.data=n._data=e=[[]]),Zn=e[0],nn=Zn.length;let I=e;if(k==2){I=e.slice();let N=I[0]=Array(nn);for(let W=0;W<nn;W++)N[W]=W}n._data=e=I}if(yt(!0),Tn("setData"),k==2&&(Ae=!0),T!==!1){let I=L;I.auto(n,Ts)?Uo():Rs(M,I.min,I.max),ee=ee||fe.left>=0,me=!0,Rn()}}n.setData=Fo;function Uo(){Ts=!0;let x,T;s==
1&&(nn>0?(an=ki[0]=0,ln=ki[1]=nn-1,x=e[0][an],T=e[0][ln],k==2?(x=an,T=ln):x==T&&(k==3?[x,T]=ml(x,x,L.log,!1):k==4?[x,T]=ku(x,x,L.log,!1):L.time?T=x+_n(86400/g):[x,T]=dl(x,T,zu,!0))):(an=ki[0]=x=null,ln=ki[1]=T=null)),Rs(M,x,T)}let Er,As,Rr,A,H,J,q,$,Ce,Fe;function Ie(x,T,I,N,W,K){x??=hp,I??=Gu,N??="butt",W??=hp,K??="round",x!=Er&&(d.strokeStyle=Er=x),W!=As&&(d.fillStyle=As=W),T!=Rr&&(d.lineWidth=Rr=
T),K!=H&&(d.lineJoin=H=K),N!=J&&(d.lineCap=J=N),I!=A&&d.setLineDash(A=I)}function Ue(x,T,I,N){T!=As&&(d.fillStyle=As=T),x!=q&&(d.font=q=x),I!=$&&(d.textAlign=$=I),N!=Ce&&(d.textBaseline=Ce=N)}function Je(x,T,I,N,W=0){if(N.length>0&&x.auto(n,Ts)&&(T==null||T.min==null)){let K=Ct(an,0),le=Ct(ln,N.length-1),pe=I.min==null?Bx(N,K,le,W,x.distr==3):[I.min,I.max];x.min=wi(x.min,I.min=pe[0]),x.max=kn(x.max,
I.max=pe[1])}}let rt={min:null,max:null};function St(){for(let N in S){let W=S[N];V[N]==null&&(W.min==null||V[M]!=null&&W.auto(n,Ts))&&(V[N]=rt)}for(let N in S){let W=S[N];V[N]==null&&W.from!=null&&V[W.from]!=null&&(V[N]=rt)}V[M]!=null&&yt(!0);let x={};for(let N in V){let W=V[N];if(W!=null){let K=x[N]=Gr(S[N],Yx);if(W.min!=null)pn(K,W);else if(N!=M||s==2)if(nn==0&&K.from==null){let le=K.range(n,null,
null,N);K.min=le[0],K.max=le[1]}else K.min=Vt,K.max=-Vt}}if(nn>0){y.forEach((N,W)=>{if(s==1){let K=N.scale,le=V[K];if(le==null)return;let pe=x[K];if(W==0){let Ee=pe.range(n,pe.min,pe.max,K);pe.min=Ee[0],pe.max=Ee[1],an=bi(pe.min,e[0]),ln=bi(pe.max,e[0]),ln-an>1&&(e[0][an]<pe.min&&an++,e[0][ln]>pe.max&&ln--),N.min=Zn[an],N.max=Zn[ln]}else N.show&&N.auto&&Je(pe,le,N,e[W],N.sorted);N.idxs[0]=an,N.idxs[1]=
ln}else if(W>0&&N.show&&N.auto){let[K,le]=N.facets,pe=K.scale,Ee=le.scale,[ze,Ve]=e[W],qe=x[pe],gt=x[Ee];qe!=null&&Je(qe,V[pe],K,ze,K.sorted),gt!=null&&Je(gt,V[Ee],le,Ve,le.sorted),N.min=le.min,N.max=le.max}});for(let N in x){let W=x[N],K=V[N];if(W.from==null&&(K==null||K.min==null)){let le=W.range(n,W.min==Vt?null:W.min,W.max==-Vt?null:W.max,N);W.min=le[0],W.max=le[1]}}}for(let N in x){let W=x[N];
if(W.from!=null){let K=x[W.from];if(K.min==null)W.min=W.max=null;else{let le=W.range(n,K.min,K.max,N);W.min=le[0],W.max=le[1]}}}let T={},I=!1;for(let N in x){let W=x[N],K=S[N];if(K.min!=W.min||K.max!=W.max){K.min=W.min,K.max=W.max;let le=K.distr;K._min=le==3?ps(K.min):le==4?Mu(K.min,K.asinh):le==100?K.fwd(K.min):K.min,K._max=le==3?ps(K.max):le==4?Mu(K.max,K.asinh):le==100?K.fwd(K.max):K.max,T[N]=I=
!0}}if(I){y.forEach((N,W)=>{s==2?W>0&&T.y&&(N._paths=null):T[N.scale]&&(N._paths=null)});for(let N in T)Ae=!0,Tn("setScale",N);_e&&fe.left>=0&&(ee=me=!0)}for(let N in V)V[N]=null}function Ke(x){let T=Pu(an-1,0,nn-1),I=Pu(ln+1,0,nn-1);for(;x[T]==null&&T>0;)T--;for(;x[I]==null&&I<nn-1;)I++;return[T,I]}function xt(){if(nn>0){let x=y.some(T=>T._focus)&&Fe!=it.alpha;x&&(d.globalAlpha=Fe=it.alpha),y.forEach(
(T,I)=>{if(I>0&&T.show&&(Wt(I,!1),Wt(I,!0),T._paths==null)){let N=Fe;Fe!=T.alpha&&(d.globalAlpha=Fe=T.alpha);let W=s==2?[0,e[I][0].length-1]:Ke(e[I]);T._paths=T.paths(n,I,W[0],W[1]),Fe!=N&&(d.globalAlpha=Fe=N)}}),y.forEach((T,I)=>{if(I>0&&T.show){let N=Fe;Fe!=T.alpha&&(d.globalAlpha=Fe=T.alpha),T._paths!=null&&Ut(I,!1);{let W=T._paths!=null?T._paths.gaps:null,K=T.points.show(n,I,an,ln,W),le=T.points.
filter(n,I,K,W);(K||le)&&(T.points._paths=T.points.paths(n,I,an,ln,le),Ut(I,!0))}Fe!=N&&(d.globalAlpha=Fe=N),Tn("drawSeries",I)}}),x&&(d.globalAlpha=Fe=1)}}function Wt(x,T){let I=T?y[x].points:y[x];I._stroke=I.stroke(n,x),I._fill=I.fill(n,x)}function Ut(x,T){let I=T?y[x].points:y[x],{stroke:N,fill:W,clip:K,flags:le,_stroke:pe=I._stroke,_fill:Ee=I._fill,_width:ze=I.width}=I._paths;ze=Gt(ze*Lt,3);let Ve=null,
qe=ze%2/2;T&&Ee==null&&(Ee=ze>0?"#fff":pe);let gt=I.pxAlign==1&&qe>0;if(gt&&d.translate(qe,qe),!T){let It=P-ze/2,Rt=w-ze/2,Mt=X+ze,ht=ce+ze;Ve=new Path2D,Ve.rect(It,Rt,Mt,ht)}T?We(pe,ze,I.dash,I.cap,Ee,N,W,le,K):Ot(x,pe,ze,I.dash,I.cap,Ee,N,W,le,Ve,K),gt&&d.translate(-qe,-qe)}function Ot(x,T,I,N,W,K,le,pe,Ee,ze,Ve){let qe=!1;Ee!=0&&C.forEach((gt,It)=>{if(gt.series[0]==x){let Rt=y[gt.series[1]],Mt=e[gt.
series[1]],ht=(Rt._paths||Yo).band;Is(ht)&&(ht=gt.dir==1?ht[0]:ht[1]);let Qe,Yt=null;Rt.show&&ht&&zx(Mt,an,ln)?(Yt=gt.fill(n,It)||K,Qe=Rt._paths.clip):ht=null,We(T,I,N,W,Yt,le,pe,Ee,ze,Ve,Qe,ht),qe=!0}}),qe||We(T,I,N,W,K,le,pe,Ee,ze,Ve)}let gn=Hr|Du;function We(x,T,I,N,W,K,le,pe,Ee,ze,Ve,qe){Ie(x,T,I,N,W),(Ee||ze||qe)&&(d.save(),Ee&&d.clip(Ee),ze&&d.clip(ze)),qe?(pe&gn)==gn?(d.clip(qe),Ve&&d.clip(
Ve),bt(W,le),un(x,K,T)):pe&Du?(bt(W,le),d.clip(qe),un(x,K,T)):pe&Hr&&(d.save(),d.clip(qe),Ve&&d.clip(Ve),bt(W,le),d.restore(),un(x,K,T)):(bt(W,le),un(x,K,T)),(Ee||ze||qe)&&d.restore()}function un(x,T,I){I>0&&(T instanceof Map?T.forEach((N,W)=>{d.strokeStyle=Er=W,d.stroke(N)}):T!=null&&x&&d.stroke(T))}function bt(x,T){T instanceof Map?T.forEach((I,N)=>{d.fillStyle=As=N,d.fill(I)}):T!=null&&x&&d.fill(
T)}function us(x,T,I,N){let W=E[x],K;if(N<=0)K=[0,0];else{let le=W._space=W.space(n,x,T,I,N),pe=W._incrs=W.incrs(n,x,T,I,N,le);K=av(T,I,pe,N,le)}return W._found=K}function dn(x,T,I,N,W,K,le,pe,Ee,ze){let Ve=le%2/2;v==1&&d.translate(Ve,Ve),Ie(pe,le,Ee,ze,pe),d.beginPath();let qe,gt,It,Rt,Mt=W+(N==0||N==3?-K:K);I==0?(gt=W,Rt=Mt):(qe=W,It=Mt);for(let ht=0;ht<x.length;ht++)T[ht]!=null&&(I==0?qe=It=x[ht]:
gt=Rt=x[ht],d.moveTo(qe,gt),d.lineTo(It,Rt));d.stroke(),v==1&&d.translate(-Ve,-Ve)}function Cr(x){let T=!0;return E.forEach((I,N)=>{if(!I.show)return;let W=S[I.scale];if(W.min==null){I._show&&(T=!1,I._show=!1,yt(!1));return}else I._show||(T=!1,I._show=!0,yt(!1));let K=I.side,le=K%2,{min:pe,max:Ee}=W,[ze,Ve]=us(N,pe,Ee,le==0?O:we);if(Ve==0)return;let qe=W.distr==2,gt=I._splits=I.splits(n,N,pe,Ee,ze,
Ve,qe),It=W.distr==2?gt.map(Qe=>Zn[Qe]):gt,Rt=W.distr==2?Zn[gt[1]]-Zn[gt[0]]:ze,Mt=I._values=I.values(n,I.filter(n,It,N,Ve,Rt),N,Ve,Rt);I._rotate=K==2?I.rotate(n,Mt,N,Ve):0;let ht=I._size;I._size=pi(I.size(n,Mt,N,x)),ht!=null&&I._size!=ht&&(T=!1)}),T}function zi(x){let T=!0;return No.forEach((I,N)=>{let W=I(n,N,Bi,x);W!=xi[N]&&(T=!1),xi[N]=W}),T}function ds(){for(let x=0;x<E.length;x++){let T=E[x];
if(!T.show||!T._show)continue;let I=T.side,N=I%2,W,K,le=T.stroke(n,x),pe=I==0||I==3?-1:1,[Ee,ze]=T._found;if(T.label!=null){let On=T.labelGap*pe,jn=_n((T._lpos+On)*Lt);Ue(T.labelFont[0],le,"center",I==2?"top":cp),d.save(),N==1?(W=K=0,d.translate(jn,_n(w+ce/2)),d.rotate((I==3?-hl:hl)/2)):(W=_n(P+X/2),K=jn);let Ys=jp(T.label)?T.label(n,x,Ee,ze):T.label;d.fillText(Ys,W,K),d.restore()}if(ze==0)continue;
let Ve=S[T.scale],qe=N==0?X:ce,gt=N==0?P:w,It=T._splits,Rt=Ve.distr==2?It.map(On=>Zn[On]):It,Mt=Ve.distr==2?Zn[It[1]]-Zn[It[0]]:Ee,ht=T.ticks,Qe=T.border,Yt=ht.show?ht.size:0,sn=_n(Yt*Lt),An=_n((T.alignTo==2?T._size-Yt-T.gap:T.gap)*Lt),Bt=T._rotate*-hl/180,rn=m(T._pos*Lt),Kn=(sn+An)*pe,Un=rn+Kn;K=N==0?Un:0,W=N==1?Un:0;let hi=T.font[0],yi=T.align==1?Or:T.align==2?yu:Bt>0?Or:Bt<0?yu:N==0?"center":I==
3?yu:Or,Hi=Bt||N==1?"middle":I==2?"top":cp;Ue(hi,le,yi,Hi);let Jn=T.font[1]*T.lineGap,ui=It.map(On=>m(a(On,Ve,qe,gt))),vi=T._values;for(let On=0;On<vi.length;On++){let jn=vi[On];if(jn!=null){N==0?W=ui[On]:K=ui[On],jn=""+jn;let Ys=jn.indexOf(`
`)==-1?[jn]:jn.split(/\n/gm);for(let Bn=0;Bn<Ys.length;Bn++){let ep=Ys[Bn];Bt?(d.save(),d.translate(W,K+Bn*Jn),d.rotate(Bt),d.fillText(ep,0,0),d.restore()):d.fillText(ep,W,K+Bn*Jn)}}}ht.show&&dn(ui,ht.filter(n,Rt,x,ze,Mt),N,I,rn,sn,Gt(ht.width*Lt,3),ht.stroke(n,x),ht.dash,ht.cap);let Wi=T.grid;Wi.show&&dn(ui,Wi.filter(n,Rt,x,ze,Mt),N,N==0?2:1,N==0?w:P,N==0?ce:X,Gt(Wi.width*Lt,3),Wi.stroke(n,x),Wi.
dash,Wi.cap),Qe.show&&dn([rn],[1],N==0?1:0,N==0?1:2,N==1?w:P,N==1?ce:X,Gt(Qe.width*Lt,3),Qe.stroke(n,x),Qe.dash,Qe.cap)}Tn("drawAxes")}function yt(x){y.forEach((T,I)=>{I>0&&(T._paths=null,x&&(s==1?(T.min=null,T.max=null):T.facets.forEach(N=>{N.min=null,N.max=null})))})}let Qt=!1,Fn=!1,Pt=[];function cn(){Fn=!1;for(let x=0;x<Pt.length;x++)Tn(...Pt[x]);Pt.length=0}function Rn(){Qt||(ey(Uf),Qt=!0)}function il(x,T=!1){
Qt=!0,Fn=T,x(n),Uf(),T&&Pt.length>0&&queueMicrotask(cn)}n.batch=il;function Uf(){if(re&&(St(),re=!1),Ae&&(de(),Ae=!1),Te){if($t(f,Or,Ye),$t(f,"top",dt),$t(f,Ho,O),$t(f,Wo,we),$t(p,Or,Ye),$t(p,"top",dt),$t(p,Ho,O),$t(p,Wo,we),$t(u,Ho,ft),$t(u,Wo,_t),h.width=_n(ft*Lt),h.height=_n(_t*Lt),E.forEach(({_el:x,_show:T,_size:I,_pos:N,side:W})=>{if(x!=null)if(T){let K=W===3||W===0?I:0,le=W%2==1;$t(x,le?"lef\
t":"top",N-K),$t(x,le?"width":"height",I),$t(x,le?"top":"left",le?dt:Ye),$t(x,le?"height":"width",le?we:O),Ru(x,Js)}else ti(x,Js)}),Er=As=Rr=H=J=q=$=Ce=A=null,Fe=1,ko(!0),Ye!=xe||dt!=Dt||O!=Ze||we!=et){yt(!1);let x=O/Ze,T=we/et;if(_e&&!ee&&fe.left>=0){fe.left*=x,fe.top*=T,Pr&&Yi(Pr,_n(fe.left),0,O,we),Ir&&Yi(Ir,0,_n(fe.top),O,we);for(let I=0;I<tt.length;I++){let N=tt[I];N!=null&&(zt[I]*=x,Mn[I]*=T,
Yi(N,pi(zt[I]),pi(Mn[I]),O,we))}}if(qt.show&&!ne&&qt.left>=0&&qt.width>0){qt.left*=x,qt.width*=x,qt.top*=T,qt.height*=T;for(let I in du)$t(Nr,I,qt[I])}xe=Ye,Dt=dt,Ze=O,et=we}Tn("setSize"),Te=!1}ft>0&&_t>0&&(d.clearRect(0,0,h.width,h.height),Tn("drawClear"),b.forEach(x=>x()),Tn("draw")),qt.show&&ne&&(sl(qt),ne=!1),_e&&ee&&(qs(null,!0,!1),ee=!1),ue.show&&ue.live&&me&&(hu(),me=!1),l||(l=!0,n.status=1,
Tn("ready")),Ts=!1,Qt=!1}n.redraw=(x,T)=>{Ae=T||!1,x!==!1?Rs(M,L.min,L.max):Rn()};function au(x,T){let I=S[x];if(I.from==null){if(nn==0){let N=I.range(n,T.min,T.max,x);T.min=N[0],T.max=N[1]}if(T.min>T.max){let N=T.min;T.min=T.max,T.max=N}if(nn>1&&T.min!=null&&T.max!=null&&T.max-T.min<1e-16)return;x==M&&I.distr==2&&nn>0&&(T.min=bi(T.min,e[0]),T.max=bi(T.max,e[0]),T.min==T.max&&T.max++),V[x]=T,re=!0,
Rn()}}n.setScale=au;let lu,cu,Pr,Ir,Of,Bf,Lr,Dr,kf,zf,Xt,Jt,Es=!1,Cn=fe.drag,bn=Cn.x,wn=Cn.y;_e&&(fe.x&&(lu=fi(wx,p)),fe.y&&(cu=fi(Tx,p)),L.ori==0?(Pr=lu,Ir=cu):(Pr=cu,Ir=lu),Xt=fe.left,Jt=fe.top);let qt=n.select=pn({show:!0,over:!0,left:0,width:0,top:0,height:0},i.select),Nr=qt.show?fi(bx,qt.over?p:f):null;function sl(x,T){if(qt.show){for(let I in x)qt[I]=x[I],I in du&&$t(Nr,I,x[I]);T!==!1&&Tn("s\
etSelect")}}n.setSelect=sl;function j_(x){if(y[x].show)j&&Ru(lt[x],Js);else if(j&&ti(lt[x],Js),_e){let I=Le?tt[0]:tt[x];I!=null&&Yi(I,-10,-10,O,we)}}function Rs(x,T,I){au(x,{min:T,max:I})}function Vi(x,T,I,N){T.focus!=null&&ix(x),T.show!=null&&y.forEach((W,K)=>{K>0&&(x==K||x==null)&&(W.show=T.show,j_(K),s==2?(Rs(W.facets[0].scale,null,null),Rs(W.facets[1].scale,null,null)):Rs(W.scale,null,null),Rn())}),
I!==!1&&Tn("setSeries",x,T),N&&zo("setSeries",n,x,T)}n.setSeries=Vi;function Q_(x,T){pn(C[x],T)}function ex(x,T){x.fill=wt(x.fill||null),x.dir=Ct(x.dir,-1),T=T??C.length,C.splice(T,0,x)}function tx(x){x==null?C.length=0:C.splice(x,1)}n.addBand=ex,n.setBand=Q_,n.delBand=tx;function nx(x,T){y[x].alpha=T,_e&&tt[x]!=null&&(tt[x].style.opacity=T),j&&lt[x]&&(lt[x].style.opacity=T)}let fs,Cs,Xs,Fr={focus:!0};
function ix(x){if(x!=Xs){let T=x==null,I=it.alpha!=1;y.forEach((N,W)=>{if(s==1||W>0){let K=T||W==0||W==x;N._focus=T?null:K,I&&nx(W,K?1:it.alpha)}}),Xs=x,I&&Rn()}}j&&Xe&&Be(fp,Pe,x=>{fe._lock||(je(x),Xs!=null&&Vi(null,Fr,!0,fn.setSeries))});function Gi(x,T,I){let N=S[T];I&&(x=x/Lt-(N.ori==1?dt:Ye));let W=O;N.ori==1&&(W=we,x=W-x),N.dir==-1&&(x=W-x);let K=N._min,le=N._max,pe=x/W,Ee=K+(le-K)*pe,ze=N.distr;
return ze==3?zr(10,Ee):ze==4?Gx(Ee,N.asinh):ze==100?N.bwd(Ee):Ee}function sx(x,T){let I=Gi(x,M,T);return bi(I,e[0],an,ln)}n.valToIdx=x=>bi(x,e[0]),n.posToIdx=sx,n.posToVal=Gi,n.valToPos=(x,T,I)=>S[T].ori==0?r(x,S[T],I?X:O,I?P:0):o(x,S[T],I?ce:we,I?w:0),n.setCursor=(x,T,I)=>{Xt=x.left,Jt=x.top,qs(null,T,I)};function Vf(x,T){$t(Nr,Or,qt.left=x),$t(Nr,Ho,qt.width=T)}function Gf(x,T){$t(Nr,"top",qt.top=
x),$t(Nr,Wo,qt.height=T)}let Oo=L.ori==0?Vf:Gf,Bo=L.ori==1?Vf:Gf;function rx(){if(j&&ue.live)for(let x=s==2?1:0;x<y.length;x++){if(x==0&&ut)continue;let T=ue.values[x],I=0;for(let N in T)$e[x][I++].firstChild.nodeValue=T[N]}}function hu(x,T){if(x!=null&&(x.idxs?x.idxs.forEach((I,N)=>{he[N]=I}):qx(x.idx)||he.fill(x.idx),ue.idx=he[0]),j&&ue.live){for(let I=0;I<y.length;I++)(I>0||s==1&&!ut)&&ox(I,he[I]);
rx()}me=!1,T!==!1&&Tn("setLegend")}n.setLegend=hu;function ox(x,T){let I=y[x],N=x==0&&k==2?Zn:e[x],W;ut?W=I.values(n,x,T)??se:(W=I.value(n,T==null?null:N[T],x,T),W=W==null?se:{_:W}),ue.values[x]=W}function qs(x,T,I){kf=Xt,zf=Jt,[Xt,Jt]=fe.move(n,Xt,Jt),fe.left=Xt,fe.top=Jt,_e&&(Pr&&Yi(Pr,_n(Xt),0,O,we),Ir&&Yi(Ir,0,_n(Jt),O,we));let N,W=an>ln;fs=Vt,Cs=null;let K=L.ori==0?O:we,le=L.ori==1?O:we;if(Xt<
0||nn==0||W){N=fe.idx=null;for(let pe=0;pe<y.length;pe++){let Ee=tt[pe];Ee!=null&&Yi(Ee,-10,-10,O,we)}Xe&&Vi(null,Fr,!0,x==null&&fn.setSeries),ue.live&&(he.fill(N),me=!0)}else{let pe,Ee,ze;s==1&&(pe=L.ori==0?Xt:Jt,Ee=Gi(pe,M),N=fe.idx=bi(Ee,e[0],an,ln),ze=U(e[0][N],L,K,0));let Ve=-10,qe=-10,gt=0,It=0,Rt=!0,Mt="",ht="";for(let Qe=s==2?1:0;Qe<y.length;Qe++){let Yt=y[Qe],sn=he[Qe],An=sn==null?null:s==
1?e[Qe][sn]:e[Qe][1][sn],Bt=fe.dataIdx(n,Qe,N,Ee),rn=Bt==null?null:s==1?e[Qe][Bt]:e[Qe][1][Bt];if(me=me||rn!=An||Bt!=sn,he[Qe]=Bt,Qe>0&&Yt.show){let Kn=Bt==null?-10:Bt==N?ze:U(s==1?e[0][Bt]:e[Qe][0][Bt],L,K,0),Un=rn==null?-10:z(rn,s==1?S[Yt.scale]:S[Yt.facets[1].scale],le,0);if(Xe&&rn!=null){let hi=L.ori==1?Xt:Jt,yi=xn(it.dist(n,Qe,Bt,Un,hi));if(yi<fs){let Hi=it.bias;if(Hi!=0){let Jn=Gi(hi,Yt.scale),
ui=rn>=0?1:-1,vi=Jn>=0?1:-1;vi==ui&&(vi==1?Hi==1?rn>=Jn:rn<=Jn:Hi==1?rn<=Jn:rn>=Jn)&&(fs=yi,Cs=Qe)}else fs=yi,Cs=Qe}}if(me||Le){let hi,yi;L.ori==0?(hi=Kn,yi=Un):(hi=Un,yi=Kn);let Hi,Jn,ui,vi,Wi,On,jn=!0,Ys=ae.bbox;if(Ys!=null){jn=!1;let Bn=Ys(n,Qe);ui=Bn.left,vi=Bn.top,Hi=Bn.width,Jn=Bn.height}else ui=hi,vi=yi,Hi=Jn=ae.size(n,Qe);if(On=ae.fill(n,Qe),Wi=ae.stroke(n,Qe),Le)Qe==Cs&&fs<=it.prox&&(Ve=ui,
qe=vi,gt=Hi,It=Jn,Rt=jn,Mt=On,ht=Wi);else{let Bn=tt[Qe];Bn!=null&&(zt[Qe]=ui,Mn[Qe]=vi,vp(Bn,Hi,Jn,jn),xp(Bn,On,Wi),Yi(Bn,pi(ui),pi(vi),O,we))}}}}if(Le){let Qe=it.prox,Yt=Xs==null?fs<=Qe:fs>Qe||Cs!=Xs;if(me||Yt){let sn=tt[0];sn!=null&&(zt[0]=Ve,Mn[0]=qe,vp(sn,gt,It,Rt),xp(sn,Mt,ht),Yi(sn,pi(Ve),pi(qe),O,we))}}}if(qt.show&&Es)if(x!=null){let[pe,Ee]=fn.scales,[ze,Ve]=fn.match,[qe,gt]=x.cursor.sync.scales,
It=x.cursor.drag;if(bn=It._x,wn=It._y,bn||wn){let{left:Rt,top:Mt,width:ht,height:Qe}=x.select,Yt=x.scales[qe].ori,sn=x.posToVal,An,Bt,rn,Kn,Un,hi=pe!=null&&ze(pe,qe),yi=Ee!=null&&Ve(Ee,gt);hi&&bn?(Yt==0?(An=Rt,Bt=ht):(An=Mt,Bt=Qe),rn=S[pe],Kn=U(sn(An,qe),rn,K,0),Un=U(sn(An+Bt,qe),rn,K,0),Oo(wi(Kn,Un),xn(Un-Kn))):Oo(0,K),yi&&wn?(Yt==1?(An=Rt,Bt=ht):(An=Mt,Bt=Qe),rn=S[Ee],Kn=z(sn(An,gt),rn,le,0),Un=
z(sn(An+Bt,gt),rn,le,0),Bo(wi(Kn,Un),xn(Un-Kn))):Bo(0,le)}else fu()}else{let pe=xn(kf-Of),Ee=xn(zf-Bf);if(L.ori==1){let gt=pe;pe=Ee,Ee=gt}bn=Cn.x&&pe>=Cn.dist,wn=Cn.y&&Ee>=Cn.dist;let ze=Cn.uni;ze!=null?bn&&wn&&(bn=pe>=ze,wn=Ee>=ze,!bn&&!wn&&(Ee>pe?wn=!0:bn=!0)):Cn.x&&Cn.y&&(bn||wn)&&(bn=wn=!0);let Ve,qe;bn&&(L.ori==0?(Ve=Lr,qe=Xt):(Ve=Dr,qe=Jt),Oo(wi(Ve,qe),xn(qe-Ve)),wn||Bo(0,le)),wn&&(L.ori==1?
(Ve=Lr,qe=Xt):(Ve=Dr,qe=Jt),Bo(wi(Ve,qe),xn(qe-Ve)),bn||Oo(0,K)),!bn&&!wn&&(Oo(0,0),Bo(0,0))}if(Cn._x=bn,Cn._y=wn,x==null){if(I){if(Qf!=null){let[pe,Ee]=fn.scales;fn.values[0]=pe!=null?Gi(L.ori==0?Xt:Jt,pe):null,fn.values[1]=Ee!=null?Gi(L.ori==1?Xt:Jt,Ee):null}zo(vu,n,Xt,Jt,O,we,N)}if(Xe){let pe=I&&fn.setSeries,Ee=it.prox;Xs==null?fs<=Ee&&Vi(Cs,Fr,!0,pe):fs>Ee?Vi(null,Fr,!0,pe):Cs!=Xs&&Vi(Cs,Fr,!0,
pe)}}me&&(ue.idx=N,hu()),T!==!1&&Tn("setCursor")}let Ps=null;Object.defineProperty(n,"rect",{get(){return Ps==null&&ko(!1),Ps}});function ko(x=!1){x?Ps=null:(Ps=p.getBoundingClientRect(),Tn("syncRect",Ps))}function Hf(x,T,I,N,W,K,le){fe._lock||Es&&x!=null&&x.movementX==0&&x.movementY==0||(uu(x,T,I,N,W,K,le,!1,x!=null),x!=null?qs(null,!0,!0):qs(T,!0,!1))}function uu(x,T,I,N,W,K,le,pe,Ee){if(Ps==null&&
ko(!1),je(x),x!=null)I=x.clientX-Ps.left,N=x.clientY-Ps.top;else{if(I<0||N<0){Xt=-10,Jt=-10;return}let[ze,Ve]=fn.scales,qe=T.cursor.sync,[gt,It]=qe.values,[Rt,Mt]=qe.scales,[ht,Qe]=fn.match,Yt=T.axes[0].side%2==1,sn=L.ori==0?O:we,An=L.ori==1?O:we,Bt=Yt?K:W,rn=Yt?W:K,Kn=Yt?N:I,Un=Yt?I:N;if(Rt!=null?I=ht(ze,Rt)?a(gt,S[ze],sn,0):-10:I=sn*(Kn/Bt),Mt!=null?N=Qe(Ve,Mt)?a(It,S[Ve],An,0):-10:N=An*(Un/rn),
L.ori==1){let hi=I;I=N,N=hi}}Ee&&(T==null||T.cursor.event.type==vu)&&((I<=1||I>=O-1)&&(I=Zs(I,O)),(N<=1||N>=we-1)&&(N=Zs(N,we))),pe?(Of=I,Bf=N,[Lr,Dr]=fe.move(n,I,N)):(Xt=I,Jt=N)}let du={width:0,height:0,left:0,top:0};function fu(){sl(du,!1)}let Wf,Xf,qf,Yf;function $f(x,T,I,N,W,K,le){Es=!0,bn=wn=Cn._x=Cn._y=!1,uu(x,T,I,N,W,K,le,!0,!1),x!=null&&(Be(Su,Au,Zf,!1),zo(up,n,Lr,Dr,O,we,null));let{left:pe,
top:Ee,width:ze,height:Ve}=qt;Wf=pe,Xf=Ee,qf=ze,Yf=Ve}function Zf(x,T,I,N,W,K,le){Es=Cn._x=Cn._y=!1,uu(x,T,I,N,W,K,le,!1,!0);let{left:pe,top:Ee,width:ze,height:Ve}=qt,qe=ze>0||Ve>0,gt=Wf!=pe||Xf!=Ee||qf!=ze||Yf!=Ve;if(qe&&gt&&sl(qt),Cn.setScale&&qe&&gt){let It=pe,Rt=ze,Mt=Ee,ht=Ve;if(L.ori==1&&(It=Ee,Rt=Ve,Mt=pe,ht=ze),bn&&Rs(M,Gi(It,M),Gi(It+Rt,M)),wn)for(let Qe in S){let Yt=S[Qe];Qe!=M&&Yt.from==
null&&Yt.min!=Vt&&Rs(Qe,Gi(Mt+ht,Qe),Gi(Mt,Qe))}fu()}else fe.lock&&(fe._lock=!fe._lock,qs(T,!0,x!=null));x!=null&&(mt(Su,Au),zo(Su,n,Xt,Jt,O,we,null))}function ax(x,T,I,N,W,K,le){if(fe._lock)return;je(x);let pe=Es;if(Es){let Ee=!0,ze=!0,Ve=10,qe,gt;L.ori==0?(qe=bn,gt=wn):(qe=wn,gt=bn),qe&&gt&&(Ee=Xt<=Ve||Xt>=O-Ve,ze=Jt<=Ve||Jt>=we-Ve),qe&&Ee&&(Xt=Xt<Lr?0:O),gt&&ze&&(Jt=Jt<Dr?0:we),qs(null,!0,!0),Es=
!1}Xt=-10,Jt=-10,he.fill(null),qs(null,!0,!0),pe&&(Es=pe)}function Kf(x,T,I,N,W,K,le){fe._lock||(je(x),Uo(),fu(),x!=null&&zo(pp,n,Xt,Jt,O,we,null))}function Jf(){E.forEach(lv),Ge(n.width,n.height,!0)}js(ul,kr,Jf);let Ur={};Ur.mousedown=$f,Ur.mousemove=Hf,Ur.mouseup=Zf,Ur.dblclick=Kf,Ur.setSeries=(x,T,I,N)=>{let W=fn.match[2];I=W(n,T,I),I!=-1&&Vi(I,N,!0,!1)},_e&&(Be(up,p,$f),Be(vu,p,Hf),Be(dp,p,x=>{
je(x),ko(!1)}),Be(fp,p,ax),Be(pp,p,Kf),Nu.add(n),n.syncRect=ko);let rl=n.hooks=i.hooks||{};function Tn(x,T,I){Fn?Pt.push([x,T,I]):x in rl&&rl[x].forEach(N=>{N.call(null,n,T,I)})}(i.plugins||[]).forEach(x=>{for(let T in x.hooks)rl[T]=(rl[T]||[]).concat(x.hooks[T])});let jf=(x,T,I)=>I,fn=pn({key:null,setSeries:!1,filters:{pub:Tp,sub:Tp},scales:[M,y[1]?y[1].scale:null],match:[Ap,Ap,jf],values:[null,null]},
fe.sync);fn.match.length==2&&fn.match.push(jf),fe.sync=fn;let Qf=fn.key,pu=Mm(Qf);function zo(x,T,I,N,W,K,le){fn.filters.pub(x,T,I,N,W,K,le)&&pu.pub(x,T,I,N,W,K,le)}pu.sub(n);function lx(x,T,I,N,W,K,le){fn.filters.sub(x,T,I,N,W,K,le)&&Ur[x](null,T,I,N,W,K,le)}n.pub=lx;function cx(){pu.unsub(n),Nu.delete(n),nt.clear(),Cu(ul,kr,Jf),c.remove(),Pe?.remove(),Tn("destroy")}n.destroy=cx;function mu(){Tn(
"init",i,e),Fo(e||i.data,!1),V[M]?au(M,V[M]):Uo(),ne=qt.show&&(qt.width>0||qt.height>0),ee=me=!0,Ge(i.width,i.height)}return y.forEach(Ar),E.forEach(cs),t?t instanceof HTMLElement?(t.appendChild(c),mu()):t(n,mu):mu(),n}Pn.assign=pn;Pn.fmtNum=Vu;Pn.rangeNum=dl;Pn.rangeLog=ml;Pn.rangeAsinh=ku;Pn.orient=er;Pn.pxRatio=Lt;Pn.join=Qx;Pn.fmtDate=Hu,Pn.tzDate=hy;Pn.sync=Mm;{Pn.addGap=qy,Pn.clipGaps=xl;let i=Pn.
paths={points:Rm};i.linear=Pm,i.stepped=Zy,i.bars=Ky,i.spline=jy}var[cv,hv]=[300,92],Nm={stroke:"#8391a9",font:"10px system-ui",ticks:{show:!1},grid:{stroke:"#ffffff0d",width:1}},Ml=class{value=oe("output");needle=oe("i",{className:"needle"});element;chart;constructor(e,t){this.element=oe("figure",{ariaLabel:e},oe("figcaption",{},oe("span",{},e),this.value));let n={width:cv,height:hv,padding:[6,14,0,0],legend:{show:!1},cursor:{show:!1},scales:{x:{time:!1}},axes:[
{...Nm,size:18,gap:3,space:70,values:(s,r)=>r.map(op)},{...Nm,size:38,gap:3,space:20,values:(s,r)=>r.map(rp)}],series:[{},{stroke:"#6cb6ff",fill:"#6cb6ff1f",width:1.5,points:{show:!1}}]};this.chart=new Pn(n,[[],[]],this.element),this.chart.over.append(this.needle),this.chart.over.onclick=({offsetX:s})=>t(this.chart.posToVal(s,"x"))}show(e,t){this.chart.setData([e,t])}mark(e){let[t,n]=this.chart.data,
[s,r]=[t[0],t[t.length-1]];this.value.textContent=qi(n[t.lastIndexOf(e)]??null),this.needle.style.left=`${100*(e-s)/(r-s||1)}%`}};var uv=["messages","motions"];function Fm(i){let[e,t]=[oe("div"),oe("div")],n=new Map,s,r=()=>i.readings.findLast(({at:l})=>l<=i.time),o=()=>{s=r();let l=(c,h="")=>c.map(([d,u])=>ei(h+d.replaceAll("_"," "),qi(u)));if(!s){Qn(e,Xi("Nothing has happened yet."));return}Qn(e,...l(s.counts),...l(s.labels,"sent: "),Xi(`As of ${Si(s.at)}.`));for(let c of n.values())c.mark(s.at)},a=(l,c)=>{let h=`${l}/${c}`,
d=n.get(h)??new Ml(c,f=>i.send({type:"seek",time:f}));n.has(h)||t.append(d.element),n.set(h,d);let{readings:u}=i;d.show(u.map(({at:f})=>f),u.map(f=>f[l].find(p=>p[0]===c)?.[1]??null))};return i.on("readings",()=>{let{metrics:l,counts:c}=i.readings[i.readings.length-1];for(let[h]of l)a("metrics",h);for(let[h,d]of c)d&&uv.includes(h)&&a("counts",h);o()}),i.on("frame",()=>r()===s||o()),o(),di("Figure\
s",t,e)}var dv={paused:"Paused",running:"Running",idle:"Nothing left to do",ended:"Ended",failed:"Failed"},Um={connecting:"Connecting",silent:"Not answering",lost:"Disconnected",closed:"Exited"};function Om(i,e){let t=oe("h1"),n=oe("span",{className:"badge",role:"status"},Um.connecting);i.on(["status","health"],()=>{let{hello:r,status:o,health:a}=i;t.textContent=r?.title??"",n.dataset.state=a==="open"?o?.
phase:a,a!=="open"?n.textContent=Um[a]:r?.is_recording&&o?.phase!=="failed"?n.textContent="Recording":o&&(n.textContent=dv[o.phase])});let s=[oe("img",{src:"icon.svg",alt:""}),oe("b",{},"Myriad")];return oe("header",{},...s,t,n,oe("nav",{ariaLabel:"Window"},...e))}var fv=[["Click","Select"],["Right click","Open the menu"],["Double click","Centre"],["Drag, arrows","Turn"],["Right drag, Shift + drag","Pan"],["Wheel, + and -","Zoom"],["Esc","Close, or select nothing"]],bl=class{constructor(e){this.actions=e}actions;element=oe("dialog",{ariaLabel:"Help",onclick:()=>this.element.close()});toggle(){if(this.element.open){this.element.close();return}let e=(n,s,r)=>oe(
"li",{},n,oe("span",{},s),r&&oe("kbd",{},r)),t=[...this.actions.all.keys()].filter(n=>(n.icon||n.keys)&&(n.isShown?.()??!0));this.element.replaceChildren(oe("h2",{},"Controls"),oe("ul",{},...t.map(n=>e(n.icon?xu(n):new Text,n.name,_u(n)))),oe("h2",{},"On the picture"),oe("ul",{},...fv.map(([n,s])=>e(new Text,s,n)))),this.element.showModal()}};function Yr(i,e){return oe("button",{className:"link",onclick:()=>i.send({type:"select",id:e})},`#${e}`)}function wl(i,e){return oe("button",{className:"link time",onclick:()=>i.send({type:"seek",time:e})},Si(e))}var Zo=class{constructor(e,t){this.session=e;this.namesRobots=t}session;namesRobots;element=oe("ol",{className:"lines"});show(e){let{element:t,session:n}=this,s=t.scrollHeight-t.scrollTop-
t.clientHeight<8,r=({at:o,id:a,text:l})=>oe("li",{},wl(n,o),this.namesRobots&&Yr(n,a),oe("span",{},l));Qn(t,...e.map(r)),s&&(t.scrollTop=t.scrollHeight)}};function Bm(i){let e=new Zo(i,!0),t=Object.assign(di("Log",e.element),{hidden:!0});return i.on("log",({lines:n})=>{t.hidden=n.length===0,e.show(n)}),t}function zm(i,{noun:e,stateTitle:t}){let n=oe("input",{placeholder:"Find by id",ariaLabel:"Find by id",inputMode:"numeric"});n.onkeydown=({key:d})=>{let u=n.value.trim().replace("#","");if(d==="Enter"){if(!/^\d{1,19}$/.test(u))return i.notify(`An id is a whole number, not "${u}".`,!0);i.send({type:"select",id:u.replace(/^0+\B/,"")}),n.value="",n.blur()}};let[s,r,o]=["Facts","Ports",t].map(d=>oe("d\
iv",{role:"group",ariaLabel:d})),a=new Zo(i,!1),l=new Set,c=d=>{let u=d?.details;Qn(s,...d?pv(d,i.hello?.stage.names?.[d.body]):[Xi(`Click a ${e} to look inside it. Right-click for its menu.`)]);let f=u?.ports.filter(({number:v})=>v>=0)??[];Qn(r,...km("Ports",f.length>0?[oe("div",{className:"ports"},...f.map(h))]:[]));let p=u?.state.map(v=>Vm(v,"",l))??[];Qn(o,...km(t,d&&!u?[Xi(d.no_details)]:p)),
a.show(d?.lines??[])},h=({number:d,peer:u})=>oe("span",{},oe("small",{},String(d)),u==="0"?"free":Yr(i,u));return i.on("selection",({robot:d})=>c(d)),c(null),di("Selection",n,s,r,o,a.element)}function km(i,e){return e.length>0?[oe("h3",{},i),...e]:[]}function pv({id:i,cell:e,spot:t,color:n,number:s,details:r},o){let a=r?.facts.map(({name:c,value:h})=>ei(c,h))??[];if(t){let[c,h,,d]=t,u=s===null?[]:
[ei("heading",`${(d*180/Math.PI).toFixed(0)}\xB0`)];return[ei("name",oe("b",{},o??i)),ei("position",`${c.toFixed(3)}, ${h.toFixed(3)} m`),...u,...a]}let l=oe("i",{className:"swatch"});return l.style.background=Vo(n),[ei("id",oe("b",{},i)),ei("position",e.join(",")),ei("colour",l,Vo(n)),...s===null?[]:[ei("number",String(s))],...a]}function Vm({name:i,value:e,children:t},n,s){if(!t)return ei(i,e);let r=`${n}\
/${i}`,o=t.map(l=>Vm(l,r,s)),a=oe("details",{open:!s.has(r)},oe("summary",{},ei(i,e)),...o);return a.ontoggle=()=>a.open?s.delete(r):s.add(r),a}var Tl=class{element=oe("div",{className:"menu",role:"menu",hidden:!0});list=null;items=[];constructor(){addEventListener("pointerdown",({target:e})=>this.element.contains(e)||this.close()),this.element.oncontextmenu=e=>e.preventDefault(),this.element.tabIndex=-1,this.element.onkeydown=({key:e})=>{let t=[...this.element.querySelectorAll("button:enabled")],n=t.indexOf(document.activeElement);e==="E\
scape"&&this.close(),e==="ArrowDown"&&t[(n+1)%t.length].focus(),e==="ArrowUp"&&t.at(Math.max(n,0)-1)?.focus()}}open({clientX:e,clientY:t},n){let{element:s}=this;this.list=n,s.hidden=!1,this.refresh(),s.style.left=`${Math.max(0,Math.min(e+8,innerWidth-s.offsetWidth))}px`,s.style.top=`${Math.max(0,Math.min(t+8,innerHeight-s.offsetHeight))}px`,s.focus()}refresh(){if(!this.list)return;this.items=[...this.
list(),{name:"Cancel",run:()=>{}}];let e=this.items.map(({name:t,obstacle:n},s)=>oe("button",{role:"menuitem",disabled:!!n,title:n??"",onpointerenter:()=>this.items[s].preview?.(!n),onpointerleave:()=>this.items[s].preview?.(!1),onclick:()=>{this.close(),this.items[s].run()}},t));Qn(this.element,...e)}close(){for(let e of this.items)e.preview?.(!1);this.list=null,this.element.hidden=!0}};var Gm={news:4e3,error:9e3},mv=4,gv={connecting:"",open:"",silent:"The simulator is not answering; it may be at a breakpoint. You can still look around the last scene.",lost:"The connection is lost. This is the last scene; the page goes on when the simulator is back.",closed:"The simulator has exited. This is its last scene."};function Hm(i){let e=oe("div",{className:"notices",role:"log",ariaLabel:"\
Notices"});return i.on("notice",({text:t,is_error:n})=>{let s=oe("p",{className:n?"error":""},t);e.append(s),e.children.length>mv&&e.firstChild?.remove(),setTimeout(()=>s.remove(),n?Gm.error:Gm.news)}),e}function Wm(i){let e=oe("p",{className:"banner",role:"alert",hidden:!0});return i.on(["status","health"],()=>{let t=[gv[i.health],i.status?.failure].filter(Boolean).join(`
`);e.textContent!==t&&(e.textContent=t),e.hidden=t===""}),e}var _v=12e6,xv=6e4,Al=class{constructor(e,t){this.screen=e;this.session=t}screen;session;recorder=null;get isFilming(){return this.recorder!==null}async photograph(){this.download(await this.screen.photograph())}async copy(){try{await navigator.clipboard.write([new ClipboardItem({"image/png":await this.screen.photograph()??""})]),this.session.notify("Copied the picture.")}catch{this.session.notify(
"The browser does not allow copying here; save a screenshot.",!0)}}toggleFilming(){if(this.recorder){this.recorder.stop(),this.recorder=null;return}let e=this.screen.canvas.captureStream(),t=new MediaRecorder(e,{videoBitsPerSecond:_v}),n=[],s=setInterval(()=>this.screen.theatre.invalidate(),200);t.ondataavailable=({data:r})=>n.push(r),t.onstop=()=>{clearInterval(s);for(let r of e.getTracks())r.stop();
this.download(new Blob(n,{type:n[0]?.type}))},t.start(),this.recorder=t,this.screen.theatre.invalidate()}download(e){if(!e?.size){this.session.notify("The browser gave no picture. Try again.",!0);return}let n=`myriad_${new Date().toTimeString().slice(0,8).replaceAll(":","_")}.${/png|mp4/.exec(e.type)?.[0]??"webm"}`,s=URL.createObjectURL(e);oe("a",{href:s,download:n}).click(),setTimeout(()=>URL.revokeObjectURL(
s),xv),this.session.notify(`Saved ${n} among your downloads.`)}};function Ku(i,e,t){i.hello&&i.send({type:"save",view:{...i.hello.stage.view,...t.view(),window:e.pictureSize}})}function Xm(i){(document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen()).catch(()=>i.notify("The browser does not allow full screen here.",!0))}function qm(i,e,t){let n=new Al(e,i);return[{name:"Centre on the selection, or frame all",icon:"center",
keys:["z"],run:()=>t()?.center()},{name:"White background",icon:"contrast",keys:["b"],isOn:()=>e.isPaper,run:()=>{e.isPaper=!e.isPaper,e.paint()}},{name:"Keep the file's window size",icon:"size",isShown:()=>e.size!==null,isOn:()=>e.keepsSize,run:()=>{e.keepsSize=!e.keepsSize,e.fit()}},{name:"Screenshot",icon:"camera",keys:["s","F3"],run:()=>n.photograph()},{name:"Copy the picture",icon:"copy",keys:[
"F4"],run:()=>n.copy()},{name:"Video capture",icon:"video",keys:["S"],isOn:()=>n.isFilming,run:()=>n.toggleFilming()},{name:"Save the world",icon:"save",obstacle:()=>$i(i)||(i.status?.is_live?"":i.hello?.no_rerun??""),run:()=>{let s=t();s&&Ku(i,e,s)}}]}function $i(i){return i.isConnected?"":"the simulator is not answering"}var El=2e3;function Ym(i){let e=oe("input",{type:"range",min:"0",max:String(El),value:"0",ariaLabel:"Timeline"}),t=oe("div",{className:"marks"}),n=[],s={first:0,length:0},r=!1,o=l=>s.length>0?(l-s.first)/s.length:0,a=()=>{if(i.status&&!r){let{first:l,last:c}=i.status;s={first:l,length:Math.max(c,i.time)-l},e.valueAsNumber=o(i.time)*El}e.disabled=!i.isConnected,e.ariaValueText=Si(i.time),e.style.setProperty(
"--done",`${100*e.valueAsNumber/El}%`),n.forEach(({at:l},c)=>{let h=t.children[c];h.hidden=l<s.first,h.style.left=`${100*Math.min(o(l),1)}%`})};e.oninput=()=>{i.send({type:"seek",time:s.first+s.length*e.valueAsNumber/El})},e.onpointerdown=()=>{r=!0};for(let l of["pointerup","pointercancel"])addEventListener(l,()=>{r=!1});return i.on("commands",l=>{n=l.commands;let c=({at:h,line:d})=>oe("i",{title:`${d}\
, at ${Si(h)}`,onclick:()=>i.send({type:"seek",time:h})});t.replaceChildren(...n.map(c))}),i.on(["frame","status","commands","health"],a),oe("div",{className:"timeline"},t,e)}var $m=Array.from({length:28},(i,e)=>+`${[1,2,5][e%3]}e${Math.floor(e/3)-6}`);function yv(i){return i===0?0:$m.find(e=>e>i)??0}function vv(i){return $m.findLast(e=>i===0||e<i)??i}function Zm(i,e){let t=(...f)=>e.buttons(f.map(p=>({obstacle:()=>$i(i),...p}))),n=()=>i.status?.is_playing??!1,s=f=>{i.status&&(i.status.speed=f(i.status.speed),i.send({type:"speed",speed:i.status.speed}))},r=f=>{s(()=>f),
i.send({type:"play"})},o=t({name:"Step back",icon:"back",keys:[","],run:()=>i.send({type:"step",back:!0})},{name:"Play or pause",icon:()=>n()?"pause":"play",keys:[" "],run:()=>i.send({type:n()?"pause":"play"})},{name:"Step to the next event",icon:"forward",keys:["."],run:()=>i.send({type:"step"})});o[1].classList.add("primary");let[a,l,c,...h]=t({name:"Go to the latest",icon:"end",keys:["End"],isOn:()=>i.
status?.is_live??!1,run:()=>i.send({type:"live"})},{name:"Slower",icon:"minus",keys:["PageDown"],run:()=>s(vv)},{name:"Faster",icon:"plus",keys:["PageUp"],run:()=>s(yv)},{name:"Run in real time",icon:"clock",keys:["r"],run:()=>r(1)},{name:"Run flat out",icon:"fast",keys:["R"],run:()=>r(0)}),d=oe("output",{className:"clock",ariaLabel:"Time",ariaLive:"off"}),u=oe("output",{className:"speed",ariaLabel:"\
Speed"});return i.on("frame",({time:f})=>{d.textContent=Si(f)}),i.on("status",f=>{u.textContent=ap(f.speed)}),oe("footer",{},...o,d,Ym(i),a,oe("hr"),l,u,c,...h)}var Rg=0,Ld=1,Cg=2;var Da=1,Pg=2,To=3,Vs=0,Xn=1,_i=2,pr=0,Ao=1,Dd=2,Nd=3,Fd=4,Ig=5;var mr=100,Lg=101,Dg=102,Ng=103,Fg=104,Ug=200,Og=201,Bg=202,kg=203,Ud=204,Od=205,zg=206,Vg=207,Gg=208,Hg=209,Wg=210,Xg=211,qg=212,Yg=213,$g=214,sc=0,ho=1,rc=2,uo=3,oc=4,ac=5,lc=6,cc=7,Bd=0,Zg=1,Kg=2,rs=0,kd=1,zd=2,Vd=3,Gd=4,Hd=5,Wd=6,Xd=7;var qd=300,Ms=301,Gs=302,Na=303,Fa=304,hc=1e3,Ji=1001,uc=1002,tn=1003,kc=1004;var Yd=1005;var En=1006,Jg=1007;var gr=1008;var ci=1009,$d=1010,Zd=1011,Eo=1012,zc=1013,Li=1014,$n=1015,Di=1016,Vc=1017,Gc=1018,_r=1020,Kd=35902,Jd=35899,jd=1021,Qd=1022,Ni=1023,Qi=1026,os=1027,ef=1028,Hc=1029,Hs=1030,Wc=1031;var Xc=1033,Ua=33776,Oa=33777,Ba=33778,ka=33779,qc=35840,Yc=35841,$c=35842,Zc=35843,Kc=36196,Jc=37492,jc=37496,Qc=37488,eh=37489,za=37490,th=37491,nh=37808,ih=37809,sh=37810,rh=37811,oh=37812,ah=37813,lh=37814,ch=37815,hh=37816,uh=37817,dh=37818,fh=37819,ph=37820,mh=37821,gh=36492,_h=36494,xh=36495,yh=36283,vh=36284,Va=36285,Sh=36286;var ra=2300,dc=2301,nc=2302,Md=2303,bd=2400,wd=2401,Td=2402;var jg=3200;var tf=0,Qg=1,bs="",oi="srgb",oa="srgb-linear",aa="linear",Ft="srgb";var ic=7680;var e0=519,t0=512,n0=513,i0=514,Ga=515,s0=516,r0=517,nf=518,sf=519,o0=35044;var Ha="300 es",gi=2e3,la=2001;function Sv(i){for(let e=i.length-1;e>=0;--e)if(i[e]>=65535)return!0;return!1}var Mv={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(Mv.Float16Array=Float16Array);function bv(i){return ArrayBuffer.isView(i)&&!(i instanceof DataView)}function ca(i){return document.createElementNS("http://www.w3.org/1999/xhtml",i)}function a0(){let i=ca("canvas");return i.style.display="block",i}var Km={},fo=null;function rf(...i){let e="THREE."+i.shift();fo?fo("log",e,...i):console.log(e,...i)}function l0(i){let e=i[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=i[1];t&&t.isStackTrace?i[0]+=" "+t.getLocation():i[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return i}function at(...i){i=l0(i);let e="THREE."+i.shift();if(fo)fo("warn",e,...i);else{let t=i[0];
t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...i)}}function ot(...i){i=l0(i);let e="THREE."+i.shift();if(fo)fo("error",e,...i);else{let t=i[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...i)}}function ji(...i){let e=i.join(" ");e in Km||(Km[e]=!0,at(...i))}function c0(i,e,t){return new Promise(function(n,s){function r(){switch(i.clientWaitSync(e,i.SYNC_FLUSH_COMMANDS_BIT,0)){case i.WAIT_FAILED:s();break;case i.TIMEOUT_EXPIRED:setTimeout(r,t);break;default:n()}}setTimeout(r,t)})}var h0={[sc]:sc,[rc]:lc,[oc]:oc,[uo]:ac,[ho]:ho,[lc]:rc,[cc]:cc,[ac]:uo},es=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[e]===
void 0&&(n[e]=[]),n[e].indexOf(t)===-1&&n[e].push(t)}hasEventListener(e,t){let n=this._listeners;return n===void 0?!1:n[e]!==void 0&&n[e].indexOf(t)!==-1}removeEventListener(e,t){let n=this._listeners;if(n===void 0)return;let s=n[e];if(s!==void 0){let r=s.indexOf(t);r!==-1&&s.splice(r,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let n=t[e.type];if(n!==void 0){e.target=this;let s=n.
slice(0);for(let r=0,o=s.length;r<o;r++)s[r].call(this,e);e.target=null}}},In=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","\
40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","\
90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","\
e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],Jm=1234567,ta=Math.PI/180,po=180/Math.PI;function xr(){let i=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(In[i&255]+In[i>>8&255]+In[i>>16&255]+In[i>>24&255]+"-"+In[e&
255]+In[e>>8&255]+"-"+In[e>>16&15|64]+In[e>>24&255]+"-"+In[t&63|128]+In[t>>8&255]+"-"+In[t>>16&255]+In[t>>24&255]+In[n&255]+In[n>>8&255]+In[n>>16&255]+In[n>>24&255]).toLowerCase()}function pt(i,e,t){return Math.max(e,Math.min(t,i))}function of(i,e){return(i%e+e)%e}function wv(i,e,t,n,s){return n+(i-e)*(s-n)/(t-e)}function Tv(i,e,t){return i!==e?(t-i)/(e-i):0}function na(i,e,t){return(1-t)*i+t*e}function Av(i,e,t,n){
return na(i,e,1-Math.exp(-t*n))}function Ev(i,e=1){return e-Math.abs(of(i,e*2)-e)}function Rv(i,e,t){return i<=e?0:i>=t?1:(i=(i-e)/(t-e),i*i*(3-2*i))}function Cv(i,e,t){return i<=e?0:i>=t?1:(i=(i-e)/(t-e),i*i*i*(i*(i*6-15)+10))}function Pv(i,e){return i+Math.floor(Math.random()*(e-i+1))}function Iv(i,e){return i+Math.random()*(e-i)}function Lv(i){return i*(.5-Math.random())}function Dv(i){i!==void 0&&
(Jm=i);let e=Jm+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function Nv(i){return i*ta}function Fv(i){return i*po}function Uv(i){return i>0&&Number.isInteger(i)&&2**Math.round(Math.log2(i))===i}function Ov(i){return Math.pow(2,Math.ceil(Math.log2(i)))}function Wa(i){return Math.pow(2,Math.floor(Math.log2(i)))}function Bv(i,e,t,n,s){let r=Math.
cos,o=Math.sin,a=r(t/2),l=o(t/2),c=r((e+n)/2),h=o((e+n)/2),d=r((e-n)/2),u=o((e-n)/2),f=r((n-e)/2),p=o((n-e)/2);switch(s){case"XYX":i.set(a*h,l*d,l*u,a*c);break;case"YZY":i.set(l*u,a*h,l*d,a*c);break;case"ZXZ":i.set(l*d,l*u,a*h,a*c);break;case"XZX":i.set(a*h,l*p,l*f,a*c);break;case"YXY":i.set(l*f,a*h,l*p,a*c);break;case"ZYZ":i.set(l*p,l*f,a*h,a*c);break;default:at("MathUtils: .setQuaternionFromProp\
erEuler() encountered an unknown order: "+s)}}function af(i){switch(i.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function u0(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)
return i;let t=af(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(i/t,-1)}function d0(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return i;let t=af(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(i*t)}var qn={DEG2RAD:ta,RAD2DEG:po,generateUUID:xr,clamp:pt,euclideanModulo:of,
mapLinear:wv,inverseLerp:Tv,lerp:na,damp:Av,pingpong:Ev,smoothstep:Rv,smootherstep:Cv,randInt:Pv,randFloat:Iv,randFloatSpread:Lv,seededRandom:Dv,degToRad:Nv,radToDeg:Fv,isPowerOfTwo:Uv,ceilPowerOfTwo:Ov,floorPowerOfTwo:Wa,setQuaternionFromProperEuler:Bv,normalize:d0,denormalize:u0},ve=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){
this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:
return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.
x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,n=this.y,s=e.elements;return this.x=s[0]*t+s[3]*n+s[6],
this.y=s[1]*t+s[4]*n+s[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=pt(this.x,e.x,t.x),this.y=pt(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=pt(this.x,e,t),this.y=pt(this.y,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(
pt(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.
x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(
pt(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y;return t*t+n*n}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*
n,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let n=Math.cos(t),s=Math.sin(t),r=this.x-e.x,o=this.y-e.y;return this.x=r*n-o*s+e.x,this.y=r*s+o*n+e.y,this}random(){return this.x=Math.random(),this.y=
Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},Gn=class{constructor(e=0,t=0,n=0,s=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=n,this._w=s}static slerpFlat(e,t,n,s,r,o,a){let l=n[s+0],c=n[s+1],h=n[s+2],d=n[s+3],u=r[o+0],f=r[o+1],p=r[o+2],v=r[o+3];if(d!==v||l!==u||c!==f||h!==p){let m=l*u+c*f+h*p+d*v;m<0&&(u=-u,f=-f,p=-p,v=-v,m=-m);let g=1-a;if(m<.9995){let y=Math.acos(m),
E=Math.sin(y);g=Math.sin(g*y)/E,a=Math.sin(a*y)/E,l=l*g+u*a,c=c*g+f*a,h=h*g+p*a,d=d*g+v*a}else{l=l*g+u*a,c=c*g+f*a,h=h*g+p*a,d=d*g+v*a;let y=1/Math.sqrt(l*l+c*c+h*h+d*d);l*=y,c*=y,h*=y,d*=y}}e[t]=l,e[t+1]=c,e[t+2]=h,e[t+3]=d}static multiplyQuaternionsFlat(e,t,n,s,r,o){let a=n[s],l=n[s+1],c=n[s+2],h=n[s+3],d=r[o],u=r[o+1],f=r[o+2],p=r[o+3];return e[t]=a*p+h*d+l*f-c*u,e[t+1]=l*p+h*u+c*d-a*f,e[t+2]=c*
p+h*f+a*u-l*d,e[t+3]=h*p-a*d-l*u-c*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,n,s){return this._x=e,this._y=t,this._z=n,this._w=s,this._onChangeCallback(),this}clone(){
return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let n=e._x,s=e._y,r=e._z,o=e._order,a=Math.cos,l=Math.sin,c=a(n/2),h=a(s/2),d=a(r/2),u=l(n/2),f=l(s/2),p=l(r/2);switch(o){case"XYZ":this._x=u*h*d+c*f*p,this._y=c*f*d-u*h*p,this._z=c*h*p+u*f*d,this._w=c*h*d-u*f*p;break;case"YX\
Z":this._x=u*h*d+c*f*p,this._y=c*f*d-u*h*p,this._z=c*h*p-u*f*d,this._w=c*h*d+u*f*p;break;case"ZXY":this._x=u*h*d-c*f*p,this._y=c*f*d+u*h*p,this._z=c*h*p+u*f*d,this._w=c*h*d-u*f*p;break;case"ZYX":this._x=u*h*d-c*f*p,this._y=c*f*d+u*h*p,this._z=c*h*p-u*f*d,this._w=c*h*d+u*f*p;break;case"YZX":this._x=u*h*d+c*f*p,this._y=c*f*d+u*h*p,this._z=c*h*p-u*f*d,this._w=c*h*d-u*f*p;break;case"XZY":this._x=u*h*d-
c*f*p,this._y=c*f*d-u*h*p,this._z=c*h*p+u*f*d,this._w=c*h*d+u*f*p;break;default:at("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let n=t/2,s=Math.sin(n);return this._x=e.x*s,this._y=e.y*s,this._z=e.z*s,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,n=t[0],s=t[4],r=t[8],
o=t[1],a=t[5],l=t[9],c=t[2],h=t[6],d=t[10],u=n+a+d;if(u>0){let f=.5/Math.sqrt(u+1);this._w=.25/f,this._x=(h-l)*f,this._y=(r-c)*f,this._z=(o-s)*f}else if(n>a&&n>d){let f=2*Math.sqrt(1+n-a-d);this._w=(h-l)/f,this._x=.25*f,this._y=(s+o)/f,this._z=(r+c)/f}else if(a>d){let f=2*Math.sqrt(1+a-n-d);this._w=(r-c)/f,this._x=(s+o)/f,this._y=.25*f,this._z=(l+h)/f}else{let f=2*Math.sqrt(1+d-n-a);this._w=(o-s)/
f,this._x=(r+c)/f,this._y=(l+h)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let n=e.dot(t)+1;return n<1e-8?(n=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=n):(this._x=0,this._y=-e.z,this._z=e.y,this._w=n)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=n),this.normalize()}angleTo(e){return 2*Math.acos(Math.
abs(pt(this.dot(e),-1,1)))}rotateTowards(e,t){let n=this.angleTo(e);if(n===0)return this;let s=Math.min(1,t/n);return this.slerp(e,s),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*
this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.
multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let n=e._x,s=e._y,r=e._z,o=e._w,a=t._x,l=t._y,c=t._z,h=t._w;return this._x=n*h+o*a+s*c-r*l,this._y=s*h+o*l+r*a-n*c,this._z=r*h+o*c+n*l-s*a,this._w=o*h-n*a-s*l-r*c,this._onChangeCallback(),this}slerp(e,t){let n=e._x,s=e._y,r=e._z,o=e._w,a=this.dot(e);a<0&&(n=-n,s=-s,r=-r,o=-o,a=-a);let l=1-t;if(a<.9995){let c=Math.acos(a),h=Math.sin(c);l=Math.sin(
l*c)/h,t=Math.sin(t*c)/h,this._x=this._x*l+n*t,this._y=this._y*l+s*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this._onChangeCallback()}else this._x=this._x*l+n*t,this._y=this._y*l+s*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this.normalize();return this}slerpQuaternions(e,t,n){return this.copy(e).slerp(t,n)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),n=Math.random(),s=Math.
sqrt(1-n),r=Math.sqrt(n);return this.set(s*Math.sin(e),s*Math.cos(e),r*Math.sin(t),r*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){
return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},D=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,n=0){this.x=e,this.y=t,this.z=n}set(e,t,n){return n===
void 0&&(n=this.z),this.x=e,this.y=t,this.z=n,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.
x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.
z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){
return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(jm.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(jm.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,n=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[3]*n+r[6]*s,this.y=r[1]*t+r[4]*n+r[7]*s,this.z=r[2]*t+r[5]*n+r[8]*s,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){
let t=this.x,n=this.y,s=this.z,r=e.elements,o=1/(r[3]*t+r[7]*n+r[11]*s+r[15]);return this.x=(r[0]*t+r[4]*n+r[8]*s+r[12])*o,this.y=(r[1]*t+r[5]*n+r[9]*s+r[13])*o,this.z=(r[2]*t+r[6]*n+r[10]*s+r[14])*o,this}applyQuaternion(e){let t=this.x,n=this.y,s=this.z,r=e.x,o=e.y,a=e.z,l=e.w,c=2*(o*s-a*n),h=2*(a*t-r*s),d=2*(r*n-o*t);return this.x=t+l*c+o*d-a*h,this.y=n+l*h+a*c-r*d,this.z=s+l*d+r*h-o*c,this}project(e){
return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,n=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[4]*n+r[8]*s,this.y=r[1]*t+r[5]*n+r[9]*s,this.z=r[2]*t+r[6]*n+r[10]*s,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,
this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=pt(this.x,e.x,t.x),this.y=pt(this.y,e.y,t.y),this.z=pt(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=pt(this.x,
e,t),this.y=pt(this.y,e,t),this.z=pt(this.z,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(pt(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.
y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.
abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){
let n=e.x,s=e.y,r=e.z,o=t.x,a=t.y,l=t.z;return this.x=s*l-r*a,this.y=r*o-n*l,this.z=n*a-s*o,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let n=e.dot(this)/t;return this.copy(e).multiplyScalar(n)}projectOnPlane(e){return Ju.copy(this).projectOnVector(e),this.sub(Ju)}reflect(e){return this.sub(Ju.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*
e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(pt(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y,s=this.z-e.z;return t*t+n*n+s*s}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,n){
let s=Math.sin(t)*e;return this.x=s*Math.sin(n),this.y=Math.cos(t)*e,this.z=s*Math.cos(n),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,n){return this.x=e*Math.sin(t),this.y=n,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(
e,0).length(),n=this.setFromMatrixColumn(e,1).length(),s=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=n,this.z=s,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.
x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.
random()*2-1,n=Math.sqrt(1-t*t);return this.x=n*Math.cos(e),this.y=t,this.z=n*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},Ju=new D,jm=new Gn,st=class{static{this.prototype.isMatrix3=!0}constructor(e,t,n,s,r,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,n,s,r,o,a,l,c)}set(e,t,n,s,r,o,a,l,c){let h=this.elements;return h[0]=e,h[1]=s,h[2]=a,h[3]=
t,h[4]=r,h[5]=l,h[6]=n,h[7]=o,h[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],this}extractBasis(e,t,n){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.
set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,s=t.elements,r=this.elements,o=n[0],a=n[3],l=n[6],c=n[1],h=n[4],d=n[7],u=n[2],f=n[5],p=n[8],v=s[0],m=s[3],g=s[6],y=s[1],E=s[4],S=s[7],C=s[2],M=s[5],_=s[8];return r[0]=o*v+a*y+l*C,r[3]=o*m+a*E+l*M,r[6]=o*g+
a*S+l*_,r[1]=c*v+h*y+d*C,r[4]=c*m+h*E+d*M,r[7]=c*g+h*S+d*_,r[2]=u*v+f*y+p*C,r[5]=u*m+f*E+p*M,r[8]=u*g+f*S+p*_,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8];return t*o*h-t*a*c-n*r*h+n*a*l+s*r*c-s*o*l}invert(){let e=this.elements,
t=e[0],n=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8],d=h*o-a*c,u=a*l-h*r,f=c*r-o*l,p=t*d+n*u+s*f;if(p===0)return this.set(0,0,0,0,0,0,0,0,0);let v=1/p;return e[0]=d*v,e[1]=(s*c-h*n)*v,e[2]=(a*n-s*o)*v,e[3]=u*v,e[4]=(h*t-s*l)*v,e[5]=(s*r-a*t)*v,e[6]=f*v,e[7]=(n*l-c*t)*v,e[8]=(o*t-n*r)*v,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=
t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,n,s,r,o,a){let l=Math.cos(r),c=Math.sin(r);return this.set(n*l,n*c,-n*(l*o+c*a)+o+e,-s*c,s*l,-s*(-c*o+l*a)+a+t,0,0,1),this}scale(e,t){return ji("Matri\
x3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(ju.makeScale(e,t)),this}rotate(e){return ji("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(ju.makeRotation(-e)),this}translate(e,t){return ji("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(ju.makeTranslation(e,t)),this}makeTranslation(e,t){return e.
isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,n,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,n=e.elements;for(let s=0;s<9;s++)if(t[s]!==n[s])return!1;return!0}fromArray(e,t=0){for(let n=0;n<9;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){
let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e}clone(){return new this.constructor().fromArray(this.elements)}},ju=new st,Qm=new st().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),eg=new st().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,
1.0569715);function kv(){let i={enabled:!0,workingColorSpace:oa,spaces:{},convert:function(s,r,o){return this.enabled===!1||r===o||!r||!o||(this.spaces[r].transfer===Ft&&(s.r=Ss(s.r),s.g=Ss(s.g),s.b=Ss(s.b)),this.spaces[r].primaries!==this.spaces[o].primaries&&(s.applyMatrix3(this.spaces[r].toXYZ),s.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===Ft&&(s.r=co(s.r),s.g=co(s.g),s.b=co(
s.b))),s},workingToColorSpace:function(s,r){return this.convert(s,this.workingColorSpace,r)},colorSpaceToWorking:function(s,r){return this.convert(s,r,this.workingColorSpace)},getPrimaries:function(s){return this.spaces[s].primaries},getTransfer:function(s){return s===bs?aa:this.spaces[s].transfer},getToneMappingMode:function(s){return this.spaces[s].outputColorSpaceConfig.toneMappingMode||"standa\
rd"},getLuminanceCoefficients:function(s,r=this.workingColorSpace){return s.fromArray(this.spaces[r].luminanceCoefficients)},define:function(s){Object.assign(this.spaces,s)},_getMatrix:function(s,r,o){return s.copy(this.spaces[o].fromXYZ).multiply(this.spaces[r].toXYZ)},_getDrawingBufferColorSpace:function(s){return this.spaces[s].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(s=this.
workingColorSpace){return this.spaces[s].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],n=[.3127,.329];return i.define({[oa]:{primaries:e,whitePoint:n,transfer:aa,toXYZ:Qm,fromXYZ:eg,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:oi},outputColorSpaceConfig:{drawingBufferColorSpace:oi}},[oi]:{primaries:e,whitePoint:n,transfer:Ft,toXYZ:Qm,
fromXYZ:eg,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:oi}}}),i}var Tt=kv();function Ss(i){return i<.04045?i*.0773993808:Math.pow(i*.9478672986+.0521327014,2.4)}function co(i){return i<.0031308?i*12.92:1.055*Math.pow(i,.41666)-.055}var $r,fc=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let n;if(e instanceof
HTMLCanvasElement)n=e;else{$r===void 0&&($r=ca("canvas")),$r.width=e.width,$r.height=e.height;let s=$r.getContext("2d");e instanceof ImageData?s.putImageData(e,0,0):s.drawImage(e,0,0,e.width,e.height),n=$r}return n.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&
e instanceof ImageBitmap){let t=ca("canvas");t.width=e.width,t.height=e.height;let n=t.getContext("2d");n.drawImage(e,0,0,e.width,e.height);let s=n.getImageData(0,0,e.width,e.height),r=s.data;for(let o=0;o<r.length;o++)r[o]=Ss(r[o]/255)*255;return n.putImageData(s,0,0),t}else if(e.data){let t=e.data.slice(0);for(let n=0;n<t.length;n++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[n]=Math.
floor(Ss(t[n]/255)*255):t[n]=Ss(t[n]);return{data:t,width:e.width,height:e.height}}else return at("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},zv=0,mo=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:zv++}),this.uuid=xr(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<
"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let n={uuid:this.uuid,url:""},
s=this.data;if(s!==null){let r;if(Array.isArray(s)){r=[];for(let o=0,a=s.length;o<a;o++)s[o].isDataTexture?r.push(Qu(s[o].image)):r.push(Qu(s[o]))}else r=Qu(s);n.url=r}return t||(e.images[this.uuid]=n),n}};function Qu(i){return typeof HTMLImageElement<"u"&&i instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&i instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&i instanceof ImageBitmap?fc.
getDataURL(i):i.data?{data:Array.from(i.data),width:i.width,height:i.height,type:i.data.constructor.name}:(at("Texture: Unable to serialize Texture."),{})}var Vv=0,ed=new D,Hn=class i extends es{constructor(e=i.DEFAULT_IMAGE,t=i.DEFAULT_MAPPING,n=Ji,s=Ji,r=En,o=gr,a=Ni,l=ci,c=i.DEFAULT_ANISOTROPY,h=bs){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:Vv++}),this.uuid=xr(),this.name="",this.source=new mo(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=n,this.wrapT=s,this.magFilter=r,this.minFilter=o,this.anisotropy=c,this.
format=a,this.internalFormat=null,this.type=l,this.offset=new ve(0,0),this.repeat=new ve(1,1),this.center=new ve(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new st,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=h,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,
this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(ed).x}get height(){return this.source.getSize(ed).y}get depth(){return this.source.getSize(ed).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.
offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.
wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,
this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,
this}setValues(e){for(let t in e){let n=e[t];if(n===void 0){at(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){at(`Texture.setValues(): property '${t}' does not exist.`);continue}s&&n&&s.isVector2&&n.isVector2||s&&n&&s.isVector3&&n.isVector3||s&&n&&s.isMatrix3&&n.isMatrix3?s.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&
e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],
format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).
length>0&&(n.userData=this.userData),t||(e.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==qd)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case hc:e.x=e.x-Math.floor(e.x);break;case Ji:e.x=e.x<0?0:1;break;case uc:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.
wrapT){case hc:e.y=e.y-Math.floor(e.y);break;case Ji:e.y=e.y<0?0:1;break;case uc:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};Hn.DEFAULT_IMAGE=null;Hn.DEFAULT_MAPPING=qd;Hn.DEFAULT_ANISOTROPY=1;var kt=class{static{
this.prototype.isVector4=!0}constructor(e=0,t=0,n=0,s=1){this.x=e,this.y=t,this.z=n,this.w=s}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,n,s){return this.x=e,this.y=t,this.z=n,this.w=s,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){
return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){
return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.
y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){
let t=this.x,n=this.y,s=this.z,r=this.w,o=e.elements;return this.x=o[0]*t+o[4]*n+o[8]*s+o[12]*r,this.y=o[1]*t+o[5]*n+o[9]*s+o[13]*r,this.z=o[2]*t+o[6]*n+o[10]*s+o[14]*r,this.w=o[3]*t+o[7]*n+o[11]*s+o[15]*r,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=pt(e.w,-1,1);this.w=2*Math.acos(t);
let n=Math.sqrt(1-t*t);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/n,this.y=e.y/n,this.z=e.z/n),this}setAxisAngleFromRotationMatrix(e){let t,n,s,r,l=e.elements,c=l[0],h=l[4],d=l[8],u=l[1],f=l[5],p=l[9],v=l[2],m=l[6],g=l[10];if(Math.abs(h-u)<.01&&Math.abs(d-v)<.01&&Math.abs(p-m)<.01){if(Math.abs(h+u)<.1&&Math.abs(d+v)<.1&&Math.abs(p+m)<.1&&Math.abs(c+f+g-3)<.1)return this.set(1,0,0,0),this;
t=Math.PI;let E=(c+1)/2,S=(f+1)/2,C=(g+1)/2,M=(h+u)/4,_=(d+v)/4,b=(p+m)/4;return E>S&&E>C?E<.01?(n=0,s=.707106781,r=.707106781):(n=Math.sqrt(E),s=M/n,r=_/n):S>C?S<.01?(n=.707106781,s=0,r=.707106781):(s=Math.sqrt(S),n=M/s,r=b/s):C<.01?(n=.707106781,s=.707106781,r=0):(r=Math.sqrt(C),n=_/r,s=b/r),this.set(n,s,r,t),this}let y=Math.sqrt((m-p)*(m-p)+(d-v)*(d-v)+(u-h)*(u-h));return Math.abs(y)<.001&&(y=1),
this.x=(m-p)/y,this.y=(d-v)/y,this.z=(u-h)/y,this.w=Math.acos((c+f+g-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(
this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=pt(this.x,e.x,t.x),this.y=pt(this.y,e.y,t.y),this.z=pt(this.z,e.z,t.z),this.w=pt(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=pt(this.x,e,t),this.y=pt(this.y,e,t),this.z=pt(this.z,e,t),this.w=pt(this.w,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(pt(n,e,t))}floor(){return this.
x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=
Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.
abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this.w=e.w+(t.w-e.
w)*n,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.
random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},pc=class extends es{constructor(e=1,t=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:En,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,
storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=n.depth,this.scissor=new kt(0,0,e,t),this.scissorTest=!1,this.viewport=new kt(0,0,e,t),this.textures=[];let s=n.count;for(let r=0;r<s;r++)this.textures[r]=new Hn({width:e,height:t,depth:n.depth}),this.textures[r].isRenderTargetTexture=
!0,this.textures[r].renderTarget=this;this._setTextureOptions(n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,
this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:En,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==
void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=
e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.
renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,n=1){if(this.width!==e||this.height!==t||this.depth!==n){this.width=e,this.height=t,this.depth=n;for(let r=0,o=this.textures.length;r<o;r++){let a=this.textures[r],l=a.images?a.images[0]:a.image;l.width=e,l.height=t,l.depth=n,a.isData3DTexture!==!0&&
(a.isArrayTexture=l.depth>1)}let s=this._depthTexture;this.textures.length===0&&s!==null&&s.renderTarget===this&&(s.image.width=e,s.image.height=t,s.image.depth=n),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,
this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,n=e.textures.length;t<n;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let s=Object.assign({},e.textures[t].image);this.textures[t].source=new mo(s)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,
this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,
this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},Wn=class extends pc{constructor(e=1,t=1,n={}){super(e,t,n),this.isWebGLRenderTarget=!0}},ha=class extends Hn{constructor(e=null,t=1,n=1,s=1){super(null),this.
isDataArrayTexture=!0,this.image={data:e,width:t,height:n,depth:s},this.magFilter=tn,this.minFilter=tn,this.wrapR=Ji,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var mc=class extends Hn{constructor(e=null,t=1,n=1,s=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:n,depth:s},this.magFilter=tn,this.minFilter=tn,this.wrapR=Ji,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var Ht=class i{static{this.prototype.isMatrix4=!0}constructor(e,t,n,s,r,o,a,l,c,h,d,u,f,p,v,m){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,n,s,r,o,a,l,c,h,d,u,f,p,v,m)}set(e,t,n,s,r,o,a,l,c,h,d,u,f,p,v,m){let g=this.elements;return g[0]=e,g[4]=t,g[8]=n,g[12]=s,g[1]=r,g[5]=o,g[9]=a,g[13]=l,g[2]=c,g[6]=h,g[10]=d,g[14]=u,g[3]=f,g[7]=p,g[11]=v,g[15]=m,this}identity(){return this.
set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new i().fromArray(this.elements)}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],t[9]=n[9],t[10]=n[10],t[11]=n[11],t[12]=n[12],t[13]=n[13],t[14]=n[14],t[15]=n[15],this}copyPosition(e){let t=this.elements,n=e.elements;return t[12]=n[12],t[13]=n[13],t[14]=
n[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,n){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),n.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(e,t,n){return this.set(e.x,t.x,n.x,0,e.y,t.y,n.y,0,e.z,t.z,n.z,0,
0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,n=e.elements,s=1/Zr.setFromMatrixColumn(e,0).length(),r=1/Zr.setFromMatrixColumn(e,1).length(),o=1/Zr.setFromMatrixColumn(e,2).length();return t[0]=n[0]*s,t[1]=n[1]*s,t[2]=n[2]*s,t[3]=0,t[4]=n[4]*r,t[5]=n[5]*r,t[6]=n[6]*r,t[7]=0,t[8]=n[8]*o,t[9]=n[9]*o,t[10]=n[10]*o,t[11]=0,t[12]=0,t[13]=0,t[14]=
0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,n=e.x,s=e.y,r=e.z,o=Math.cos(n),a=Math.sin(n),l=Math.cos(s),c=Math.sin(s),h=Math.cos(r),d=Math.sin(r);if(e.order==="XYZ"){let u=o*h,f=o*d,p=a*h,v=a*d;t[0]=l*h,t[4]=-l*d,t[8]=c,t[1]=f+p*c,t[5]=u-v*c,t[9]=-a*l,t[2]=v-u*c,t[6]=p+f*c,t[10]=o*l}else if(e.order==="YXZ"){let u=l*h,f=l*d,p=c*h,v=c*d;t[0]=u+v*a,t[4]=p*a-f,t[8]=o*c,t[1]=o*d,t[5]=o*
h,t[9]=-a,t[2]=f*a-p,t[6]=v+u*a,t[10]=o*l}else if(e.order==="ZXY"){let u=l*h,f=l*d,p=c*h,v=c*d;t[0]=u-v*a,t[4]=-o*d,t[8]=p+f*a,t[1]=f+p*a,t[5]=o*h,t[9]=v-u*a,t[2]=-o*c,t[6]=a,t[10]=o*l}else if(e.order==="ZYX"){let u=o*h,f=o*d,p=a*h,v=a*d;t[0]=l*h,t[4]=p*c-f,t[8]=u*c+v,t[1]=l*d,t[5]=v*c+u,t[9]=f*c-p,t[2]=-c,t[6]=a*l,t[10]=o*l}else if(e.order==="YZX"){let u=o*l,f=o*c,p=a*l,v=a*c;t[0]=l*h,t[4]=v-u*d,
t[8]=p*d+f,t[1]=d,t[5]=o*h,t[9]=-a*h,t[2]=-c*h,t[6]=f*d+p,t[10]=u-v*d}else if(e.order==="XZY"){let u=o*l,f=o*c,p=a*l,v=a*c;t[0]=l*h,t[4]=-d,t[8]=c*h,t[1]=u*d+v,t[5]=o*h,t[9]=f*d-p,t[2]=p*d-f,t[6]=a*h,t[10]=v*d+u}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(Gv,e,Hv)}lookAt(e,t,n){let s=this.elements;return si.subVectors(e,t),si.
lengthSq()===0&&(si.z=1),si.normalize(),Ds.crossVectors(n,si),Ds.lengthSq()===0&&(Math.abs(n.z)===1?si.x+=1e-4:si.z+=1e-4,si.normalize(),Ds.crossVectors(n,si)),Ds.normalize(),Rl.crossVectors(si,Ds),s[0]=Ds.x,s[4]=Rl.x,s[8]=si.x,s[1]=Ds.y,s[5]=Rl.y,s[9]=si.y,s[2]=Ds.z,s[6]=Rl.z,s[10]=si.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){
let n=e.elements,s=t.elements,r=this.elements,o=n[0],a=n[4],l=n[8],c=n[12],h=n[1],d=n[5],u=n[9],f=n[13],p=n[2],v=n[6],m=n[10],g=n[14],y=n[3],E=n[7],S=n[11],C=n[15],M=s[0],_=s[4],b=s[8],F=s[12],R=s[1],L=s[5],k=s[9],U=s[13],z=s[2],V=s[6],Y=s[10],G=s[14],ie=s[3],Z=s[7],Q=s[11],he=s[15];return r[0]=o*M+a*R+l*z+c*ie,r[4]=o*_+a*L+l*V+c*Z,r[8]=o*b+a*k+l*Y+c*Q,r[12]=o*F+a*U+l*G+c*he,r[1]=h*M+d*R+u*z+f*ie,
r[5]=h*_+d*L+u*V+f*Z,r[9]=h*b+d*k+u*Y+f*Q,r[13]=h*F+d*U+u*G+f*he,r[2]=p*M+v*R+m*z+g*ie,r[6]=p*_+v*L+m*V+g*Z,r[10]=p*b+v*k+m*Y+g*Q,r[14]=p*F+v*U+m*G+g*he,r[3]=y*M+E*R+S*z+C*ie,r[7]=y*_+E*L+S*V+C*Z,r[11]=y*b+E*k+S*Y+C*Q,r[15]=y*F+E*U+S*G+C*he,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=
e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[4],s=e[8],r=e[12],o=e[1],a=e[5],l=e[9],c=e[13],h=e[2],d=e[6],u=e[10],f=e[14],p=e[3],v=e[7],m=e[11],g=e[15],y=l*f-c*u,E=a*f-c*d,S=a*u-l*d,C=o*f-c*h,M=o*u-l*h,_=o*d-a*h;return t*(v*y-m*E+g*S)-n*(p*y-m*C+g*M)+s*(p*E-v*C+g*_)-r*(p*S-v*M+m*_)}determinantAffine(){let e=this.elements,t=e[0],n=e[4],s=e[8],r=e[1],o=e[5],a=e[9],l=e[2],c=e[6],
h=e[10];return t*(o*h-a*c)-n*(r*h-a*l)+s*(r*c-o*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,n){let s=this.elements;return e.isVector3?(s[12]=e.x,s[13]=e.y,s[14]=e.z):(s[12]=e,s[13]=t,s[14]=n),this}invert(){let e=this.elements,t=e[0],
n=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8],d=e[9],u=e[10],f=e[11],p=e[12],v=e[13],m=e[14],g=e[15],y=t*a-n*o,E=t*l-s*o,S=t*c-r*o,C=n*l-s*a,M=n*c-r*a,_=s*c-r*l,b=h*v-d*p,F=h*m-u*p,R=h*g-f*p,L=d*m-u*v,k=d*g-f*v,U=u*g-f*m,z=y*U-E*k+S*L+C*R-M*F+_*b;if(z===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let V=1/z;return e[0]=(a*U-l*k+c*L)*V,e[1]=(s*k-n*U-r*L)*V,e[2]=(v*_-m*M+g*C)*V,e[3]=
(u*M-d*_-f*C)*V,e[4]=(l*R-o*U-c*F)*V,e[5]=(t*U-s*R+r*F)*V,e[6]=(m*S-p*_-g*E)*V,e[7]=(h*_-u*S+f*E)*V,e[8]=(o*k-a*R+c*b)*V,e[9]=(n*R-t*k-r*b)*V,e[10]=(p*M-v*S+g*y)*V,e[11]=(d*S-h*M-f*y)*V,e[12]=(a*F-o*L-l*b)*V,e[13]=(t*L-n*F+s*b)*V,e[14]=(v*E-p*C-m*y)*V,e[15]=(h*C-d*E+u*y)*V,this}scale(e){let t=this.elements,n=e.x,s=e.y,r=e.z;return t[0]*=n,t[4]*=s,t[8]*=r,t[1]*=n,t[5]*=s,t[9]*=r,t[2]*=n,t[6]*=s,t[10]*=
r,t[3]*=n,t[7]*=s,t[11]*=r,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],n=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],s=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,n,s))}makeTranslation(e,t,n){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,n,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),n=Math.sin(e);return this.
set(1,0,0,0,0,t,-n,0,0,n,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,0,n,0,0,1,0,0,-n,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,0,n,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let n=Math.cos(t),s=Math.sin(t),r=1-n,o=e.x,a=e.y,l=e.z,c=r*o,h=r*a;return this.set(c*o+n,c*a-s*l,c*l+s*a,0,c*a+s*l,h*a+n,h*l-s*
o,0,c*l-s*a,h*l+s*o,r*l*l+n,0,0,0,0,1),this}makeScale(e,t,n){return this.set(e,0,0,0,0,t,0,0,0,0,n,0,0,0,0,1),this}makeShear(e,t,n,s,r,o){return this.set(1,n,r,0,e,1,o,0,t,s,1,0,0,0,0,1),this}compose(e,t,n){let s=this.elements,r=t._x,o=t._y,a=t._z,l=t._w,c=r+r,h=o+o,d=a+a,u=r*c,f=r*h,p=r*d,v=o*h,m=o*d,g=a*d,y=l*c,E=l*h,S=l*d,C=n.x,M=n.y,_=n.z;return s[0]=(1-(v+g))*C,s[1]=(f+S)*C,s[2]=(p-E)*C,s[3]=
0,s[4]=(f-S)*M,s[5]=(1-(u+g))*M,s[6]=(m+y)*M,s[7]=0,s[8]=(p+E)*_,s[9]=(m-y)*_,s[10]=(1-(u+v))*_,s[11]=0,s[12]=e.x,s[13]=e.y,s[14]=e.z,s[15]=1,this}decompose(e,t,n){let s=this.elements;e.x=s[12],e.y=s[13],e.z=s[14];let r=this.determinantAffine();if(r===0)return n.set(1,1,1),t.identity(),this;let o=Zr.set(s[0],s[1],s[2]).length(),a=Zr.set(s[4],s[5],s[6]).length(),l=Zr.set(s[8],s[9],s[10]).length();r<
0&&(o=-o),Ti.copy(this);let c=1/o,h=1/a,d=1/l;return Ti.elements[0]*=c,Ti.elements[1]*=c,Ti.elements[2]*=c,Ti.elements[4]*=h,Ti.elements[5]*=h,Ti.elements[6]*=h,Ti.elements[8]*=d,Ti.elements[9]*=d,Ti.elements[10]*=d,t.setFromRotationMatrix(Ti),n.x=o,n.y=a,n.z=l,this}makePerspective(e,t,n,s,r,o,a=gi,l=!1){let c=this.elements,h=2*r/(t-e),d=2*r/(n-s),u=(t+e)/(t-e),f=(n+s)/(n-s),p,v;if(l)p=r/(o-r),v=o*
r/(o-r);else if(a===gi)p=-(o+r)/(o-r),v=-2*o*r/(o-r);else if(a===la)p=-o/(o-r),v=-o*r/(o-r);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=u,c[12]=0,c[1]=0,c[5]=d,c[9]=f,c[13]=0,c[2]=0,c[6]=0,c[10]=p,c[14]=v,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(e,t,n,s,r,o,a=gi,l=!1){let c=this.elements,h=2/(t-e),d=2/(n-s),u=-(t+e)/(t-
e),f=-(n+s)/(n-s),p,v;if(l)p=1/(o-r),v=o/(o-r);else if(a===gi)p=-2/(o-r),v=-(o+r)/(o-r);else if(a===la)p=-1/(o-r),v=-r/(o-r);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=0,c[12]=u,c[1]=0,c[5]=d,c[9]=0,c[13]=f,c[2]=0,c[6]=0,c[10]=p,c[14]=v,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(e){let t=this.elements,n=e.elements;for(let s=0;s<
16;s++)if(t[s]!==n[s])return!1;return!0}fromArray(e,t=0){for(let n=0;n<16;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e[t+9]=n[9],e[t+10]=n[10],e[t+11]=n[11],e[t+12]=n[12],e[t+13]=n[13],e[t+14]=n[14],e[t+15]=n[15],e}},Zr=new D,Ti=new Ht,Gv=new D(0,0,0),
Hv=new D(1,1,1),Ds=new D,Rl=new D,si=new D,tg=new Ht,ng=new Gn,Os=class i{constructor(e=0,t=0,n=0,s=i.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=n,this._order=s}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this.
_order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,n,s=this._order){return this._x=e,this._y=t,this._z=n,this._order=s,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,n=!0){let s=e.elements,
r=s[0],o=s[4],a=s[8],l=s[1],c=s[5],h=s[9],d=s[2],u=s[6],f=s[10];switch(t){case"XYZ":this._y=Math.asin(pt(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-h,f),this._z=Math.atan2(-o,r)):(this._x=Math.atan2(u,c),this._z=0);break;case"YXZ":this._x=Math.asin(-pt(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(a,f),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-d,r),this._z=0);break;case"ZXY":this._x=
Math.asin(pt(u,-1,1)),Math.abs(u)<.9999999?(this._y=Math.atan2(-d,f),this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,r));break;case"ZYX":this._y=Math.asin(-pt(d,-1,1)),Math.abs(d)<.9999999?(this._x=Math.atan2(u,f),this._z=Math.atan2(l,r)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(pt(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-h,c),this._y=Math.atan2(-d,
r)):(this._x=0,this._y=Math.atan2(a,f));break;case"XZY":this._z=Math.asin(-pt(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(u,c),this._y=Math.atan2(a,r)):(this._x=Math.atan2(-h,f),this._y=0);break;default:at("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,n===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,n){return tg.makeRotationFromQuaternion(
e),this.setFromRotationMatrix(tg,t,n)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return ng.setFromEuler(this),this.setFromQuaternion(ng,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=
this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};Os.DEFAULT_ORDER="XYZ";var ua=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.
mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},Wv=0,ig=new D,Kr=new Gn,gs=new Ht,Cl=new D,Ko=new D,Xv=new D,qv=new Gn,sg=new D(1,0,0),rg=new D(0,1,0),og=new D(0,0,1),ag={type:"added"},Yv={type:"removed"},Jr={type:"childadded",child:null},td={type:"childremoved",child:null},nd=!0,id=!0,ts=class i extends es{constructor(){super(),
this.isObject3D=!0,Object.defineProperty(this,"id",{value:Wv++}),this.uuid=xr(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=i.DEFAULT_UP.clone();let e=new D,t=new Os,n=new Gn,s=new D(1,1,1);function r(){n.setFromEuler(t,!1)}function o(){t.setFromQuaternion(n,void 0,!1)}t._onChange(r),n._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,
value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:s},modelViewMatrix:{value:new Ht},normalMatrix:{value:new st}}),this.matrix=new Ht,this.matrixWorld=new Ht,this.matrixAutoUpdate=nd,this.matrixWorldAutoUpdate=id,this.matrixWorldNeedsUpdate=!1,this.layers=new ua,this.visible=!0,this.castShadow=!1,this.
receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,
this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.
copy(e)}rotateOnAxis(e,t){return Kr.setFromAxisAngle(e,t),this.quaternion.multiply(Kr),this}rotateOnWorldAxis(e,t){return Kr.setFromAxisAngle(e,t),this.quaternion.premultiply(Kr),this}rotateX(e){return this.rotateOnAxis(sg,e)}rotateY(e){return this.rotateOnAxis(rg,e)}rotateZ(e){return this.rotateOnAxis(og,e)}translateOnAxis(e,t){return ig.copy(e).applyQuaternion(this.quaternion),this.position.add(
ig.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(sg,e)}translateY(e){return this.translateOnAxis(rg,e)}translateZ(e){return this.translateOnAxis(og,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(gs.copy(this.matrixWorld).invert())}lookAt(e,t,n){e.isVector3?Cl.copy(e):Cl.
set(e,t,n);let s=this.parent;this.updateWorldMatrix(!0,!1),Ko.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?gs.lookAt(Ko,Cl,this.up):gs.lookAt(Cl,Ko,this.up),this.quaternion.setFromRotationMatrix(gs),s&&(gs.extractRotation(s.matrixWorld),Kr.setFromRotationMatrix(gs),this.quaternion.premultiply(Kr.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.
add(arguments[t]);return this}return e===this?(ot("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(ag),Jr.child=e,this.dispatchEvent(Jr),Jr.child=null):ot("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let n=0;n<arguments.length;n++)
this.remove(arguments[n]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(Yv),td.child=e,this.dispatchEvent(td),td.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),gs.copy(this.matrixWorld).invert(),
e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),gs.multiply(e.parent.matrixWorld)),e.applyMatrix4(gs),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(ag),Jr.child=e,this.dispatchEvent(Jr),Jr.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){
if(this[e]===t)return this;for(let n=0,s=this.children.length;n<s;n++){let o=this.children[n].getObjectByProperty(e,t);if(o!==void 0)return o}}getObjectsByProperty(e,t,n=[]){this[e]===t&&n.push(this);let s=this.children;for(let r=0,o=s.length;r<o;r++)s[r].getObjectsByProperty(e,t,n);return n}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){
return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Ko,e,Xv),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Ko,qv,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let n=0,s=t.length;n<s;n++)
t[n].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let n=0,s=t.length;n<s;n++)t[n].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,n=e.y,s=e.z,r=this.matrix.elements;r[12]+=t-r[0]*t-r[4]*n-
r[8]*s,r[13]+=n-r[1]*t-r[5]*n-r[9]*s,r[14]+=s-r[2]*t-r[6]*n-r[10]*s}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.
children;for(let n=0,s=t.length;n<s;n++)t[n].updateMatrixWorld(e)}updateWorldMatrix(e,t,n=!1){let s=this.parent;if(e===!0&&s!==null&&s.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.
matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),t===!0){let r=this.children;for(let o=0,a=r.length;o<a;o++)r[o].updateWorldMatrix(!1,!0,n)}return n}toJSON(e){let t=e===void 0||typeof e=="string",n={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let s={};s.uuid=this.uuid,s.type=
this.type,s.name=this.name,s.castShadow=this.castShadow,s.receiveShadow=this.receiveShadow,s.visible=this.visible,s.frustumCulled=this.frustumCulled,s.renderOrder=this.renderOrder,s.static=this.static,s.matrixAutoUpdate=this.matrixAutoUpdate,s.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(s.userData=this.userData),s.layers=this.layers.mask,s.matrix=this.matrix.
toArray(),s.up=this.up.toArray(),this.pivot!==null&&(s.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(s.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(s.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(s.count=this.count),this.isInstancedMesh&&(s.type="InstancedMesh",s.instanceMatrix=this.instanceMatrix.
toJSON(),this.instanceColor!==null&&(s.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(s.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(s.type="BatchedMesh",s.perObjectFrustumCulled=this.perObjectFrustumCulled,s.sortObjects=this.sortObjects,s.drawRanges=this._drawRanges,s.reservedRanges=this._reservedRanges,s.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.
boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?a.boundingSphere.toJSON():void 0})),s.instanceInfo=this._instanceInfo.map(a=>({...a})),s.availableInstanceIds=this._availableInstanceIds.slice(),s.availableGeometryIds=this._availableGeometryIds.slice(),s.nextIndexStart=this._nextIndexStart,s.nextVertexStart=this._nextVertexStart,s.geometryCount=this._geometryCount,s.maxInstanceCount=
this._maxInstanceCount,s.maxVertexCount=this._maxVertexCount,s.maxIndexCount=this._maxIndexCount,s.geometryInitialized=this._geometryInitialized,s.matricesTexture=this._matricesTexture.toJSON(e),s.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(s.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(s.boundingSphere=this.boundingSphere.toJSON()),this.
boundingBox!==null&&(s.boundingBox=this.boundingBox.toJSON()));function r(a,l){return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?s.background=this.background.toJSON():this.background.isTexture&&(s.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(s.
environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){s.geometry=r(e.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,h=l.length;c<h;c++){let d=l[c];r(e.shapes,d)}else r(e.shapes,l)}}if(this.isSkinnedMesh&&(s.bindMode=this.bindMode,s.bindMatrix=this.bindMatrix.toArray(),
this.skeleton!==void 0&&(r(e.skeletons,this.skeleton),s.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(r(e.materials,this.material[l]));s.material=a}else s.material=r(e.materials,this.material);if(this.children.length>0){s.children=[];for(let a=0;a<this.children.length;a++)s.children.push(this.children[a].
toJSON(e).object)}if(this.animations.length>0){s.animations=[];for(let a=0;a<this.animations.length;a++){let l=this.animations[a];s.animations.push(r(e.animations,l))}}if(t){let a=o(e.geometries),l=o(e.materials),c=o(e.textures),h=o(e.images),d=o(e.shapes),u=o(e.skeletons),f=o(e.animations),p=o(e.nodes);a.length>0&&(n.geometries=a),l.length>0&&(n.materials=l),c.length>0&&(n.textures=c),h.length>0&&
(n.images=h),d.length>0&&(n.shapes=d),u.length>0&&(n.skeletons=u),f.length>0&&(n.animations=f),p.length>0&&(n.nodes=p)}return n.object=s,n;function o(a){let l=[];for(let c in a){let h=a[c];delete h.metadata,l.push(h)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.
quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=
e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let n=0;n<e.children.length;n++){let s=e.children[n];this.add(s.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return ji('Object3D: "DE\
FAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),nd}static set DEFAULT_MATRIX_AUTO_UPDATE(e){ji('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),nd=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return ji('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate"\
 per object instead.'),id}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){ji('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),id=e}};ts.DEFAULT_UP=new D(0,1,0);var jt=class extends ts{constructor(){super(),this.isGroup=!0,this.type="Group"}},$v={type:"move"},go=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){
return this._hand===null&&(this._hand=new jt,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new jt,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new D,this._targetRay.hasAngularVelocity=
!1,this._targetRay.angularVelocity=new D),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new jt,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new D,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new D,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.
dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let n of e.hand.values())this._getHandJoint(t,n)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this.
_grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,n){let s=null,r=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(c&&e.hand){o=!0;for(let v of e.hand.values()){let m=t.getJointPose(v,n),g=this._getHandJoint(c,v);m!==null&&(g.matrix.fromArray(m.transform.matrix),g.matrix.decompose(g.position,
g.quaternion,g.scale),g.matrixWorldNeedsUpdate=!0,g.jointRadius=m.radius),g.visible=m!==null}let h=c.joints["index-finger-tip"],d=c.joints["thumb-tip"],u=h.position.distanceTo(d.position),f=.02,p=.005;c.inputState.pinching&&u>f+p?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!c.inputState.pinching&&u<=f-p&&(c.inputState.pinching=!0,this.dispatchEvent(
{type:"pinchstart",handedness:e.handedness,target:this}))}else l!==null&&e.gripSpace&&(r=t.getPose(e.gripSpace,n),r!==null&&(l.matrix.fromArray(r.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,r.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(r.linearVelocity)):l.hasLinearVelocity=!1,r.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.
copy(r.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));a!==null&&(s=t.getPose(e.targetRaySpace,n),s===null&&r!==null&&(s=r),s!==null&&(a.matrix.fromArray(s.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,s.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(s.linearVelocity)):
a.hasLinearVelocity=!1,s.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.copy(s.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent($v)))}return a!==null&&(a.visible=s!==null),l!==null&&(l.visible=r!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let n=new jt;n.matrixAutoUpdate=!1,n.visible=!1,e.joints[t.jointName]=n,e.add(n)}return e.
joints[t.jointName]}},f0={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,
darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,
dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,
lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,
mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,
palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,
slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},Ai={h:0,s:0,l:0},tr={h:0,s:0,l:0};function sd(i,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?i+(e-i)*6*t:t<1/2?e:t<2/3?i+(e-i)*6*(2/3-t):i}
var Et=class{constructor(e,t,n){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,n)}set(e,t,n){if(t===void 0&&n===void 0){let s=e;s&&s.isColor?this.copy(s):typeof s=="number"?this.setHex(s):typeof s=="string"&&this.setStyle(s)}else this.setRGB(e,t,n);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=oi){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>
8&255)/255,this.b=(e&255)/255,Tt.colorSpaceToWorking(this,t),this}setRGB(e,t,n,s=Tt.workingColorSpace){return this.r=e,this.g=t,this.b=n,Tt.colorSpaceToWorking(this,s),this}setHSL(e,t,n,s=Tt.workingColorSpace){if(e=of(e,1),t=pt(t,0,1),n=pt(n,0,1),t===0)this.r=this.g=this.b=n;else{let r=n<=.5?n*(1+t):n+t-n*t,o=2*n-r;this.r=sd(o,r,e+1/3),this.g=sd(o,r,e),this.b=sd(o,r,e-1/3)}return Tt.colorSpaceToWorking(
this,s),this}setStyle(e,t=oi){function n(r){r!==void 0&&parseFloat(r)<1&&at("Color: Alpha component of "+e+" will be ignored.")}let s;if(s=/^(\w+)\(([^\)]*)\)/.exec(e)){let r,o=s[1],a=s[2];switch(o){case"rgb":case"rgba":if(r=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(r[4]),this.setRGB(Math.min(255,parseInt(r[1],10))/255,Math.min(255,parseInt(r[2],10))/
255,Math.min(255,parseInt(r[3],10))/255,t);if(r=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(r[4]),this.setRGB(Math.min(100,parseFloat(r[1]))/100,Math.min(100,parseFloat(r[2]))/100,Math.min(100,parseFloat(r[3]))/100,t);break;case"hsl":case"hsla":if(r=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.
exec(a))return n(r[4]),this.setHSL(parseFloat(r[1])/360,parseFloat(r[2])/100,parseFloat(r[3])/100,t);break;default:at("Color: Unknown color model "+e)}}else if(s=/^\#([A-Fa-f\d]+)$/.exec(e)){let r=s[1],o=r.length;if(o===3)return this.setRGB(parseInt(r.charAt(0),16)/15,parseInt(r.charAt(1),16)/15,parseInt(r.charAt(2),16)/15,t);if(o===6)return this.setHex(parseInt(r,16),t);at("Color: Invalid hex col\
or "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=oi){let n=f0[e.toLowerCase()];return n!==void 0?this.setHex(n,t):at("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=Ss(e.r),this.g=Ss(e.g),this.b=Ss(e.b),this}copyLinearToSRGB(e){return this.
r=co(e.r),this.g=co(e.g),this.b=co(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=oi){return Tt.workingToColorSpace(Ln.copy(this),e),Math.round(pt(Ln.r*255,0,255))*65536+Math.round(pt(Ln.g*255,0,255))*256+Math.round(pt(Ln.b*255,0,255))}getHexString(e=oi){return("000000"+this.getHex(e).toString(16)).slice(
-6)}getHSL(e,t=Tt.workingColorSpace){Tt.workingToColorSpace(Ln.copy(this),t);let n=Ln.r,s=Ln.g,r=Ln.b,o=Math.max(n,s,r),a=Math.min(n,s,r),l,c,h=(a+o)/2;if(a===o)l=0,c=0;else{let d=o-a;switch(c=h<=.5?d/(o+a):d/(2-o-a),o){case n:l=(s-r)/d+(s<r?6:0);break;case s:l=(r-n)/d+2;break;case r:l=(n-s)/d+4;break}l/=6}return e.h=l,e.s=c,e.l=h,e}getRGB(e,t=Tt.workingColorSpace){return Tt.workingToColorSpace(Ln.
copy(this),t),e.r=Ln.r,e.g=Ln.g,e.b=Ln.b,e}getStyle(e=oi){Tt.workingToColorSpace(Ln.copy(this),e);let t=Ln.r,n=Ln.g,s=Ln.b;return e!==oi?`color(${e} ${t.toFixed(3)} ${n.toFixed(3)} ${s.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(n*255)},${Math.round(s*255)})`}offsetHSL(e,t,n){return this.getHSL(Ai),this.setHSL(Ai.h+e,Ai.s+t,Ai.l+n)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){
return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*
t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,n){return this.r=e.r+(t.r-e.r)*n,this.g=e.g+(t.g-e.g)*n,this.b=e.b+(t.b-e.b)*n,this}lerpHSL(e,t){this.getHSL(Ai),e.getHSL(tr),Ai.s===0&&(Ai.h=tr.h),tr.s===0&&(tr.h=Ai.h);let n=na(Ai.h,tr.h,t),s=na(Ai.s,tr.s,t),r=na(Ai.l,tr.l,t);return this.setHSL(n,s,r),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,n=this.
g,s=this.b,r=e.elements;return this.r=r[0]*t+r[3]*n+r[6]*s,this.g=r[1]*t+r[4]*n+r[7]*s,this.b=r[2]*t+r[5]*n+r[8]*s,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){
return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},Ln=new Et;Et.NAMES=f0;var da=class extends ts{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new Os,this.environmentIntensity=1,this.environmentRotation=new Os,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",
{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,
this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=
this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},Ei=new D,_s=new D,rd=new D,xs=new D,jr=new D,Qr=new D,lg=new D,od=new D,ad=new D,ld=new D,cd=new kt,hd=new kt,ud=new kt,ar=class i{constructor(e=new D,t=new D,n=new D){this.a=e,this.b=t,this.c=n}static getNormal(e,t,n,s){s.subVectors(n,t),Ei.
subVectors(e,t),s.cross(Ei);let r=s.lengthSq();return r>0?s.multiplyScalar(1/Math.sqrt(r)):s.set(0,0,0)}static getBarycoord(e,t,n,s,r){Ei.subVectors(s,t),_s.subVectors(n,t),rd.subVectors(e,t);let o=Ei.dot(Ei),a=Ei.dot(_s),l=Ei.dot(rd),c=_s.dot(_s),h=_s.dot(rd),d=o*c-a*a;if(d===0)return r.set(0,0,0),null;let u=1/d,f=(c*l-a*h)*u,p=(o*h-a*l)*u;return r.set(1-f-p,p,f)}static containsPoint(e,t,n,s){return this.
getBarycoord(e,t,n,s,xs)===null?!1:xs.x>=0&&xs.y>=0&&xs.x+xs.y<=1}static getInterpolation(e,t,n,s,r,o,a,l){return this.getBarycoord(e,t,n,s,xs)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(r,xs.x),l.addScaledVector(o,xs.y),l.addScaledVector(a,xs.z),l)}static getInterpolatedAttribute(e,t,n,s,r,o){return cd.setScalar(0),hd.setScalar(0),ud.setScalar(0),
cd.fromBufferAttribute(e,t),hd.fromBufferAttribute(e,n),ud.fromBufferAttribute(e,s),o.setScalar(0),o.addScaledVector(cd,r.x),o.addScaledVector(hd,r.y),o.addScaledVector(ud,r.z),o}static isFrontFacing(e,t,n,s){return Ei.subVectors(n,t),_s.subVectors(e,t),Ei.cross(_s).dot(s)<0}set(e,t,n){return this.a.copy(e),this.b.copy(t),this.c.copy(n),this}setFromPointsAndIndices(e,t,n,s){return this.a.copy(e[t]),
this.b.copy(e[n]),this.c.copy(e[s]),this}setFromAttributeAndIndices(e,t,n,s){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,n),this.c.fromBufferAttribute(e,s),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return Ei.subVectors(this.c,this.b),_s.subVectors(this.a,this.b),Ei.cross(_s).length()*
.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return i.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return i.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,n,s,r){return i.getInterpolation(e,this.a,this.b,this.c,t,n,s,r)}containsPoint(e){return i.containsPoint(e,
this.a,this.b,this.c)}isFrontFacing(e){return i.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let n=this.a,s=this.b,r=this.c,o,a;jr.subVectors(s,n),Qr.subVectors(r,n),od.subVectors(e,n);let l=jr.dot(od),c=Qr.dot(od);if(l<=0&&c<=0)return t.copy(n);ad.subVectors(e,s);let h=jr.dot(ad),d=Qr.dot(ad);if(h>=0&&d<=h)return t.copy(s);let u=l*
d-h*c;if(u<=0&&l>=0&&h<=0&&l-h>0)return o=l/(l-h),t.copy(n).addScaledVector(jr,o);ld.subVectors(e,r);let f=jr.dot(ld),p=Qr.dot(ld);if(p>=0&&f<=p)return t.copy(r);let v=f*c-l*p;if(v<=0&&c>=0&&p<=0)return a=c/(c-p),t.copy(n).addScaledVector(Qr,a);let m=h*p-f*d;if(m<=0&&d-h>=0&&f-p>=0)return lg.subVectors(r,s),a=(d-h)/(d-h+(f-p)),t.copy(s).addScaledVector(lg,a);let g=1/(m+v+u);return o=v*g,a=u*g,t.copy(
n).addScaledVector(jr,o).addScaledVector(Qr,a)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},on=class{constructor(e=new D(1/0,1/0,1/0),t=new D(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t+=3)this.expandByPoint(Ri.fromArray(e,t));return this}setFromBufferAttribute(e){
this.makeEmpty();for(let t=0,n=e.count;t<n;t++)this.expandByPoint(Ri.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let n=Ri.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(n),this.max.copy(e).add(n),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){
return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.
isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let n=e.geometry;if(n!==void 0){let r=n.getAttribute("position");if(t===!0&&r!==void 0&&e.isInstancedMesh!==
!0&&e.isBatchedMesh!==!0)for(let o=0,a=r.count;o<a;o++)e.isMesh===!0?e.getVertexPosition(o,Ri):Ri.fromBufferAttribute(r,o),Ri.applyMatrix4(e.matrixWorld),this.expandByPoint(Ri);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),Pl.copy(e.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),Pl.copy(n.boundingBox)),Pl.applyMatrix4(e.matrixWorld),this.union(Pl)}let s=e.children;
for(let r=0,o=s.length;r<o;r++)this.expandByObject(s[r],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.
x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,Ri),Ri.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,n;return e.
normal.x>0?(t=e.normal.x*this.min.x,n=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,n=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,n+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,n+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,n+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,n+=e.normal.z*this.min.z),t<=-e.constant&&n>=-e.constant}intersectsTriangle(e){if(this.
isEmpty()||(this.getCenter(Jo),Il.subVectors(this.max,Jo),eo.subVectors(e.a,Jo),to.subVectors(e.b,Jo),no.subVectors(e.c,Jo),!dd(Zv,eo,to,no,Il)))return!1;Ns.subVectors(to,eo),Fs.subVectors(no,to),nr.subVectors(eo,no);let t=[0,-Ns.z,Ns.y,0,-Fs.z,Fs.y,0,-nr.z,nr.y,Ns.z,0,-Ns.x,Fs.z,0,-Fs.x,nr.z,0,-nr.x,-Ns.y,Ns.x,0,-Fs.y,Fs.x,0,-nr.y,nr.x,0];return dd(t,eo,to,no,Il)?(Ll.crossVectors(Ns,Fs),t=[Ll.x,Ll.
y,Ll.z],dd(t,eo,to,no,Il)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,Ri).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(Ri).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(
e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(ys[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),ys[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),ys[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),ys[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),ys[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),ys[5].set(this.max.x,this.
min.y,this.max.z).applyMatrix4(e),ys[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),ys[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(ys),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(
e.min),this.max.fromArray(e.max),this}},ys=[new D,new D,new D,new D,new D,new D,new D,new D],Ri=new D,Pl=new on,eo=new D,to=new D,no=new D,Ns=new D,Fs=new D,nr=new D,Jo=new D,Il=new D,Ll=new D,ir=new D,Zv=[1,0,0,0,1,0,0,0,1];function dd(i,e,t,n,s){for(let r=0,o=i.length-3;r<=o;r+=3){ir.fromArray(i,r);let a=s.x*Math.abs(ir.x)+s.y*Math.abs(ir.y)+s.z*Math.abs(ir.z),l=e.dot(ir),c=t.dot(ir),h=n.dot(ir);
if(Math.max(-Math.max(l,c,h),Math.min(l,c,h))>a)return!1}return!0}var mn=new D,Dl=new ve,Kv=0,hn=class extends es{constructor(e,t,n=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:Kv++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=
n,this.usage=o0,this.updateRanges=[],this.gpuType=$n,this.version=0,this._normalizationScale=e!==void 0?af(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),
this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,n){e*=this.itemSize,n*=t.itemSize;for(let s=0,r=this.itemSize;s<r;s++)this.array[e+s]=t.array[n+s];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,n=this.count;t<n;t++)
Dl.fromBufferAttribute(this,t),Dl.applyMatrix3(e),this.setXY(t,Dl.x,Dl.y);else if(this.itemSize===3)for(let t=0,n=this.count;t<n;t++)mn.fromBufferAttribute(this,t),mn.applyMatrix3(e),this.setXYZ(t,mn.x,mn.y,mn.z);return this}applyMatrix4(e){for(let t=0,n=this.count;t<n;t++)mn.fromBufferAttribute(this,t),mn.applyMatrix4(e),this.setXYZ(t,mn.x,mn.y,mn.z);return this}applyNormalMatrix(e){for(let t=0,n=this.
count;t<n;t++)mn.fromBufferAttribute(this,t),mn.applyNormalMatrix(e),this.setXYZ(t,mn.x,mn.y,mn.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)mn.fromBufferAttribute(this,t),mn.transformDirection(e),this.setXYZ(t,mn.x,mn.y,mn.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let n=this.array[e*this.itemSize+t];return this.normalized&&(n=this._denormalize(
n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.array[e*this.itemSize+t]=n,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){
return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&
(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,n){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.array[e+0]=t,this.array[e+1]=n,this}setXYZ(e,t,n,s){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=s,this}setXYZW(e,t,n,s,r){return e*=
this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),s=this._normalize(s),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=s,this.array[e+3]=r,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(
this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):u0(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):d0(e,this.array)}};var lr=class extends hn{constructor(e,t,n){super(new Uint16Array(e),t,n)}};var cr=class extends hn{constructor(e,t,n){super(new Uint32Array(e),t,n)}};var At=class extends hn{constructor(e,t,n){super(new Float32Array(e),t,n)}},Jv=new on,jo=new D,fd=new D,Yn=class{constructor(e=new D,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let n=this.center;t!==void 0?n.copy(t):Jv.setFromPoints(e).getCenter(n);let s=0;for(let r=0,o=e.length;r<o;r++)s=Math.max(s,n.distanceToSquared(
e[r]));return this.radius=Math.sqrt(s),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||
e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let n=this.center.distanceToSquared(e);return t.copy(e),n>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),
t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;jo.subVectors(e,this.center);let t=jo.lengthSq();
if(t>this.radius*this.radius){let n=Math.sqrt(t),s=(n-this.radius)*.5;this.center.addScaledVector(jo,s/n),this.radius+=s}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(fd.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(jo.copy(e.center).add(fd)),this.expandByPoint(
jo.copy(e.center).sub(fd))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},jv=0,mi=new Ht,pd=new ts,io=new D,ri=new on,Qo=new on,Zi=new D,Nl=new D,Fl=new D,Kt=class i extends es{constructor(){
super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:jv++}),this.uuid=xr(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){
return this.index}setIndex(e){return Array.isArray(e)?this.index=new(Sv(e)?cr:lr)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==
void 0}addGroup(e,t,n=0){this.groups.push({start:e,count:t,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let n=this.attributes.normal;if(n!==void 0){let r=new st().getNormalMatrix(e);n.applyNormalMatrix(r),n.needsUpdate=!0}let s=this.attributes.
tangent;return s!==void 0&&(s.transformDirection(e),s.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return mi.makeRotationFromQuaternion(e),this.applyMatrix4(mi),this}rotateX(e){return mi.makeRotationX(e),this.applyMatrix4(mi),this}rotateY(e){return mi.makeRotationY(e),this.applyMatrix4(
mi),this}rotateZ(e){return mi.makeRotationZ(e),this.applyMatrix4(mi),this}translate(e,t,n){return mi.makeTranslation(e,t,n),this.applyMatrix4(mi),this}scale(e,t,n){return mi.makeScale(e,t,n),this.applyMatrix4(mi),this}lookAt(e){return pd.lookAt(e),pd.updateMatrix(),this.applyMatrix4(pd.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(io).negate(),this.translate(io.
x,io.y,io.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let n=[];for(let s=0,r=e.length;s<r;s++){let o=e[s];n.push(o.x,o.y,o.z||0)}this.setAttribute("position",new At(n,3))}else{let n=Math.min(e.length,t.count);for(let s=0;s<n;s++){let r=e[s];t.setXYZ(s,r.x,r.y,r.z||0)}e.length>t.count&&at("BufferGeometry: Buffer size too small for points data. Use .dispose() and crea\
te a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new on);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){ot("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new D(-1/0,-1/0,-1/0),new D(1/0,1/0,1/0));return}if(e!==void 0){if(this.
boundingBox.setFromBufferAttribute(e),t)for(let n=0,s=t.length;n<s;n++){let r=t[n];ri.setFromBufferAttribute(r),this.morphTargetsRelative?(Nl.addVectors(this.boundingBox.min,ri.min),Fl.addVectors(this.boundingBox.max,ri.max),this.boundingBox.expandByPoint(Nl),this.boundingBox.expandByPoint(Fl)):(this.boundingBox.expandByPoint(ri.min),this.boundingBox.expandByPoint(ri.max))}}else this.boundingBox.makeEmpty();
(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&ot('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Yn);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){
ot("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new D,1/0);return}if(e){let n=this.boundingSphere.center;if(ri.setFromBufferAttribute(e),t)for(let r=0,o=t.length;r<o;r++){let a=t[r];Qo.setFromBufferAttribute(a),this.morphTargetsRelative?(Nl.addVectors(ri.min,Qo.min),Fl.addVectors(ri.max,Qo.max),ri.expandByPoint(Nl),ri.
expandByPoint(Fl)):(ri.expandByPoint(Qo.min),ri.expandByPoint(Qo.max))}ri.getCenter(n);let s=0;for(let r=0,o=e.count;r<o;r++)Zi.fromBufferAttribute(e,r),s=Math.max(s,n.distanceToSquared(Zi));if(t)for(let r=0,o=t.length;r<o;r++){let a=t[r],l=this.morphTargetsRelative;for(let c=0,h=a.count;c<h;c++)Zi.fromBufferAttribute(a,c),l&&(io.fromBufferAttribute(e,c),Zi.add(io)),s=Math.max(s,n.distanceToSquared(
Zi))}this.boundingSphere.radius=Math.sqrt(s),isNaN(this.boundingSphere.radius)&&ot('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){ot("BufferGeometry: .computeTangents() failed. Missing required attr\
ibutes (index, position, normal or uv)");return}let n=t.position,s=t.normal,r=t.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==n.count)&&(o=new hn(new Float32Array(4*n.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(n.count);for(let F=0;F<n.count;F++)a[F]=new D,l[F]=new D;let h=new D,d=new D,u=new D,f=new ve,p=new ve,v=new ve,m=new D,g=new D;function y(F,R,L){c[F]=
c[R]=c[L]=1,h.fromBufferAttribute(n,F),d.fromBufferAttribute(n,R),u.fromBufferAttribute(n,L),f.fromBufferAttribute(r,F),p.fromBufferAttribute(r,R),v.fromBufferAttribute(r,L),d.sub(h),u.sub(h),p.sub(f),v.sub(f);let k=1/(p.x*v.y-v.x*p.y);isFinite(k)&&(m.copy(d).multiplyScalar(v.y).addScaledVector(u,-p.y).multiplyScalar(k),g.copy(u).multiplyScalar(p.x).addScaledVector(d,-v.x).multiplyScalar(k),a[F].add(
m),a[R].add(m),a[L].add(m),l[F].add(g),l[R].add(g),l[L].add(g))}let E=this.groups;E.length===0&&(E=[{start:0,count:e.count}]);for(let F=0,R=E.length;F<R;++F){let L=E[F],k=L.start,U=L.count;for(let z=k,V=Math.min(e.count,k+U);z<V;z+=3)y(e.getX(z+0),e.getX(z+1),e.getX(z+2))}let S=new D,C=new D,M=new D,_=new D;function b(F){M.fromBufferAttribute(s,F),_.copy(M);let R=a[F];S.copy(R),S.sub(M.multiplyScalar(
M.dot(R))).normalize(),S.lengthSq()===0&&(Math.abs(_.x)<.9?S.set(1,0,0):S.set(0,1,0),S.crossVectors(_,S).normalize()),C.crossVectors(_,R);let k=C.dot(l[F])<0?-1:1;o.setXYZW(F,S.x,S.y,S.z,k)}for(let F=0,R=n.count;F<R;++F)c[F]&&b(F);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==t.
count)n=new hn(new Float32Array(t.count*3),3),this.setAttribute("normal",n);else for(let u=0,f=n.count;u<f;u++)n.setXYZ(u,0,0,0);let s=new D,r=new D,o=new D,a=new D,l=new D,c=new D,h=new D,d=new D;if(e)for(let u=0,f=e.count;u<f;u+=3){let p=e.getX(u+0),v=e.getX(u+1),m=e.getX(u+2);s.fromBufferAttribute(t,p),r.fromBufferAttribute(t,v),o.fromBufferAttribute(t,m),h.subVectors(o,r),d.subVectors(s,r),h.cross(
d),a.fromBufferAttribute(n,p),l.fromBufferAttribute(n,v),c.fromBufferAttribute(n,m),a.add(h),l.add(h),c.add(h),n.setXYZ(p,a.x,a.y,a.z),n.setXYZ(v,l.x,l.y,l.z),n.setXYZ(m,c.x,c.y,c.z)}else for(let u=0,f=t.count;u<f;u+=3)s.fromBufferAttribute(t,u+0),r.fromBufferAttribute(t,u+1),o.fromBufferAttribute(t,u+2),h.subVectors(o,r),d.subVectors(s,r),h.cross(d),n.setXYZ(u+0,h.x,h.y,h.z),n.setXYZ(u+1,h.x,h.y,
h.z),n.setXYZ(u+2,h.x,h.y,h.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,n=e.count;t<n;t++)Zi.fromBufferAttribute(e,t),Zi.normalize(),e.setXYZ(t,Zi.x,Zi.y,Zi.z)}toNonIndexed(){function e(a,l){let c=a.array,h=a.itemSize,d=a.normalized,u=new c.constructor(l.length*h),f=0,p=0;for(let v=0,m=l.length;v<m;v++){a.isInterleavedBufferAttribute?f=l[v]*
a.data.stride+a.offset:f=l[v]*h;for(let g=0;g<h;g++)u[p++]=c[f++]}return new hn(u,h,d)}if(this.index===null)return at("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new i,n=this.index.array,s=this.attributes;for(let a in s){let l=s[a],c=e(l,n);t.setAttribute(a,c)}let r=this.morphAttributes;for(let a in r){let l=[],c=r[a];for(let h=0,d=c.length;h<d;h++){let u=c[h],
f=e(u,n);l.push(f)}t.morphAttributes[a]=l}t.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];t.addGroup(c.start,c.count,c.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,
e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(e[c]=l[c]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let n=this.attributes;for(let l in n){let c=n[l];e.data.attributes[l]=
c.toJSON(e.data)}let s={},r=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],h=[];for(let d=0,u=c.length;d<u;d++){let f=c[d];h.push(f.toJSON(e.data))}h.length>0&&(s[l]=h,r=!0)}r&&(e.data.morphAttributes=s,e.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(e.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(e.
data.boundingSphere=a.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let n=e.index;n!==null&&this.setIndex(n.clone());let s=e.attributes;for(let c in s){let h=s[c];this.setAttribute(c,h.clone(t))}let r=e.morphAttributes;for(let c in r){
let h=[],d=r[c];for(let u=0,f=d.length;u<f;u++)h.push(d[u].clone(t));this.morphAttributes[c]=h}this.morphTargetsRelative=e.morphTargetsRelative;let o=e.groups;for(let c=0,h=o.length;c<h;c++){let d=o[c];this.addGroup(d.start,d.count,d.materialIndex)}let a=e.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=
e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}};var md=new D,Qv=new D,eS=new st,zn=class{constructor(e=new D(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,n,s){return this.normal.set(e,t,n),this.constant=s,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,n){let s=md.subVectors(
n,t).cross(Qv.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(s,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){
return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,n=!0){let s=e.delta(md),r=this.normal.dot(s);if(r===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let o=-(e.start.dot(this.normal)+this.constant)/r;return n===!0&&(o<0||o>1)?null:t.copy(e.start).addScaledVector(s,o)}intersectsLine(e){
let t=this.distanceToPoint(e.start),n=this.distanceToPoint(e.end);return t<0&&n>0||n<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let n=t||eS.getNormalMatrix(e),s=this.coplanarPoint(md).applyMatrix4(e),r=this.normal.applyMatrix3(n).normalize();return this.
constant=-s.dot(r),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},tS=0,hr=class extends es{constructor(){super(),
this.isMaterial=!0,Object.defineProperty(this,"id",{value:tS++}),this.uuid=xr(),this.name="",this.type="Material",this.blending=Ao,this.side=Vs,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=Ud,this.blendDst=Od,this.blendEquation=mr,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new Et(0,0,0),this.blendAlpha=0,this.
depthFunc=uo,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=e0,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=ic,this.stencilZFail=ic,this.stencilZPass=ic,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,
this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){
return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let n=e[t];if(n===void 0){at(`Material: parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){at(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}s&&s.isColor?s.set(n):s&&s.isVector2&&n&&n.isVector2||s&&s.isEuler&&n&&n.isEuler||s&&s.isVector3&&n&&n.isVector3?s.copy(n):this[t]=
n}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.blendDst,n.
blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.
stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=
this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.
roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),
this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(n.clearcoatRoughness=
this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=
this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=
this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),
this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.
anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.alphaMap=this.alphaMap.toJSON(
e).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(e).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(e).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(e).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=
this.normalMap.toJSON(e).uuid,n.normalMapType=this.normalMapType,n.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(e).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.
metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(
e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.
reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.
thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=
this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(n.clippingPlanes=this.clippingPlanes.map(r=>r.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.
linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=
this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function s(r){let o=[];for(let a in r){let l=r[a];delete l.metadata,o.push(l)}return o}if(t){let r=s(e.textures),o=s(e.images);r.length>0&&(n.textures=r),o.length>0&&(n.images=o)}return n}fromJSON(e,t){if(e.uuid!==void 0&&
(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new Et().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.
emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&
(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=
e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==
void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&
(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=
e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(n=>new zn().
fromJSON(n))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=
e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.
stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==
void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),
e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),
e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.
toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.
alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let n=e.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new ve().fromArray(n)}return e.
displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=
t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==
void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&
(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||
null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new ve().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&
(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){
this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,
this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,n=null;if(t!==null){let s=t.
length;n=new Array(s);for(let r=0;r!==s;++r)n[r]=t[r].clone()}return this.clippingPlanes=n,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,
this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.
version++}};var vs=new D,gd=new D,Ul=new D,Ol=new D,_o=class{constructor(e=new D,t=new D(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){
return this.origin.copy(this.at(e,vs)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let n=t.dot(this.direction);return n<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=vs.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(vs.copy(
this.origin).addScaledVector(this.direction,t),vs.distanceToSquared(e))}distanceSqToSegment(e,t,n,s){gd.copy(e).add(t).multiplyScalar(.5),Ul.copy(t).sub(e).normalize(),Ol.copy(this.origin).sub(gd);let r=e.distanceTo(t)*.5,o=-this.direction.dot(Ul),a=Ol.dot(this.direction),l=-Ol.dot(Ul),c=Ol.lengthSq(),h=Math.abs(1-o*o),d,u,f,p;if(h>0)if(d=o*l-a,u=o*a-l,p=r*h,d>=0)if(u>=-p)if(u<=p){let v=1/h;d*=v,u*=
v,f=d*(d+o*u+2*a)+u*(o*d+u+2*l)+c}else u=r,d=Math.max(0,-(o*u+a)),f=-d*d+u*(u+2*l)+c;else u=-r,d=Math.max(0,-(o*u+a)),f=-d*d+u*(u+2*l)+c;else u<=-p?(d=Math.max(0,-(-o*r+a)),u=d>0?-r:Math.min(Math.max(-r,-l),r),f=-d*d+u*(u+2*l)+c):u<=p?(d=0,u=Math.min(Math.max(-r,-l),r),f=u*(u+2*l)+c):(d=Math.max(0,-(o*r+a)),u=d>0?r:Math.min(Math.max(-r,-l),r),f=-d*d+u*(u+2*l)+c);else u=o>0?-r:r,d=Math.max(0,-(o*u+
a)),f=-d*d+u*(u+2*l)+c;return n&&n.copy(this.origin).addScaledVector(this.direction,d),s&&s.copy(gd).addScaledVector(Ul,u),f}intersectSphere(e,t){if(e.radius<0)return null;vs.subVectors(e.center,this.origin);let n=vs.dot(this.direction),s=vs.dot(vs)-n*n,r=e.radius*e.radius;if(s>r)return null;let o=Math.sqrt(r-s),a=n-o,l=n+o;return l<0?null:a<0?this.at(l,t):this.at(a,t)}intersectsSphere(e){return e.
radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(e.normal)+e.constant)/t;return n>=0?n:null}intersectPlane(e,t){let n=this.distanceToPlane(e);return n===null?null:this.at(n,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.
dot(this.direction)*t<0}intersectBox(e,t){let n,s,r,o,a,l,c=1/this.direction.x,h=1/this.direction.y,d=1/this.direction.z,u=this.origin;return c>=0?(n=(e.min.x-u.x)*c,s=(e.max.x-u.x)*c):(n=(e.max.x-u.x)*c,s=(e.min.x-u.x)*c),h>=0?(r=(e.min.y-u.y)*h,o=(e.max.y-u.y)*h):(r=(e.max.y-u.y)*h,o=(e.min.y-u.y)*h),n>o||r>s||((r>n||isNaN(n))&&(n=r),(o<s||isNaN(s))&&(s=o),d>=0?(a=(e.min.z-u.z)*d,l=(e.max.z-u.z)*
d):(a=(e.max.z-u.z)*d,l=(e.min.z-u.z)*d),n>l||a>s)||((a>n||n!==n)&&(n=a),(l<s||s!==s)&&(s=l),s<0)?null:this.at(n>=0?n:s,t)}intersectsBox(e){return this.intersectBox(e,vs)!==null}intersectTriangle(e,t,n,s,r){let o=this.origin,a=this.direction,l=a.x,c=a.y,h=a.z,d=e.x-o.x,u=e.y-o.y,f=e.z-o.z,p=t.x-o.x,v=t.y-o.y,m=t.z-o.z,g=n.x-o.x,y=n.y-o.y,E=n.z-o.z,S=Math.abs(l),C=Math.abs(c),M=Math.abs(h),_,b,F,R,
L,k,U,z,V,Y,G,ie;if(S>=C&&S>=M?(F=l,k=d,V=p,ie=g,l>=0?(_=c,b=h,R=u,L=f,U=v,z=m,Y=y,G=E):(_=h,b=c,R=f,L=u,U=m,z=v,Y=E,G=y)):C>=M?(F=c,k=u,V=v,ie=y,c>=0?(_=h,b=l,R=f,L=d,U=m,z=p,Y=E,G=g):(_=l,b=h,R=d,L=f,U=p,z=m,Y=g,G=E)):(F=h,k=f,V=m,ie=E,h>=0?(_=l,b=c,R=d,L=u,U=p,z=v,Y=g,G=y):(_=c,b=l,R=u,L=d,U=v,z=p,Y=y,G=g)),F===0)return null;let Z=_/F,Q=b/F,he=1/F,ue=R-Z*k,fe=L-Q*k,j=U-Z*V,_e=z-Q*V,Se=Y-Z*ie,Pe=G-
Q*ie,be=Se*_e-Pe*j,He=ue*Pe-fe*Se,lt=j*fe-_e*ue;if(s){if(be<0||He<0||lt<0)return null}else if((be<0||He<0||lt<0)&&(be>0||He>0||lt>0))return null;let $e=be+He+lt;if($e===0)return null;let ct=he*(be*k+He*V+lt*ie);return($e>0?ct<0:ct>0)?null:this.at(ct/$e,r)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.
equals(this.direction)}clone(){return new this.constructor().copy(this)}},gc=class extends hr{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new Et(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Os,this.combine=Bd,
this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,
this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},cg=new Ht,sr=new _o,Bl=new Yn,hg=new D,
kl=new D,zl=new D,Vl=new D,ug=new D,dg=new D,fg=new D,Gl=new ve,Hl=new ve,Wl=new ve,_d=new kt,Xl=new kt,pg=new D,ql=new D,yn=class extends ts{constructor(e=new Kt,t=new gc){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==
void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,
n=Object.keys(t);if(n.length>0){let s=t[n[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,n){let s=this.geometry,r=s.attributes[e],o=s.morphAttributes[e],
a=s.morphTargetsRelative;n.fromBufferAttribute(r,t);let l=this.morphTargetInfluences;if(o&&l){Xl.setScalar(0);for(let c=0,h=o.length;c<h;c++){let d=l[c];d!==0&&(_d.fromBufferAttribute(o[c],t),a?Xl.addScaledVector(_d,d):Xl.addScaledVector(_d.sub(n),d))}n.add(Xl)}return n}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,s=this.material,r=this.matrixWorld;s!==void 0&&
(n.boundingSphere===null&&n.computeBoundingSphere(),Bl.copy(n.boundingSphere),Bl.applyMatrix4(r),sr.copy(e.ray).recast(e.near),!(Bl.containsPoint(sr.origin)===!1&&(sr.intersectSphere(Bl,hg)===null||sr.origin.distanceToSquared(hg)>(e.far-e.near)**2))&&(cg.copy(r).invert(),sr.copy(e.ray).applyMatrix4(cg),!(n.boundingBox!==null&&sr.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(e,t,sr)))}_computeIntersections(e,t,n){
let s,r=this.geometry,o=this.material,a=r.index,l=r.attributes.position,c=r.attributes.uv,h=r.attributes.uv1,d=r.attributes.normal,u=r.groups,f=r.drawRange;if(a!==null)if(Array.isArray(o))for(let p=0,v=u.length;p<v;p++){let m=u[p],g=o[m.materialIndex],y=Math.max(m.start,f.start),E=Math.min(a.count,Math.min(m.start+m.count,f.start+f.count));for(let S=y,C=E;S<C;S+=3){let M=a.getX(S),_=a.getX(S+1),b=a.
getX(S+2);s=Yl(this,g,e,n,c,h,d,M,_,b),s&&(s.faceIndex=Math.floor(S/3),s.face.materialIndex=m.materialIndex,t.push(s))}}else{let p=Math.max(0,f.start),v=Math.min(a.count,f.start+f.count);for(let m=p,g=v;m<g;m+=3){let y=a.getX(m),E=a.getX(m+1),S=a.getX(m+2);s=Yl(this,o,e,n,c,h,d,y,E,S),s&&(s.faceIndex=Math.floor(m/3),t.push(s))}}else if(l!==void 0)if(Array.isArray(o))for(let p=0,v=u.length;p<v;p++){
let m=u[p],g=o[m.materialIndex],y=Math.max(m.start,f.start),E=Math.min(l.count,Math.min(m.start+m.count,f.start+f.count));for(let S=y,C=E;S<C;S+=3){let M=S,_=S+1,b=S+2;s=Yl(this,g,e,n,c,h,d,M,_,b),s&&(s.faceIndex=Math.floor(S/3),s.face.materialIndex=m.materialIndex,t.push(s))}}else{let p=Math.max(0,f.start),v=Math.min(l.count,f.start+f.count);for(let m=p,g=v;m<g;m+=3){let y=m,E=m+1,S=m+2;s=Yl(this,
o,e,n,c,h,d,y,E,S),s&&(s.faceIndex=Math.floor(m/3),t.push(s))}}}};function nS(i,e,t,n,s,r,o,a){let l;if(e.side===Xn?l=n.intersectTriangle(o,r,s,!0,a):l=n.intersectTriangle(s,r,o,e.side===Vs,a),l===null)return null;ql.copy(a),ql.applyMatrix4(i.matrixWorld);let c=t.ray.origin.distanceTo(ql);return c<t.near||c>t.far?null:{distance:c,point:ql.clone(),object:i}}function Yl(i,e,t,n,s,r,o,a,l,c){i.getVertexAttribute(
"position",a,kl),i.getVertexAttribute("position",l,zl),i.getVertexAttribute("position",c,Vl);let h=nS(i,e,t,n,kl,zl,Vl,pg);if(h){let d=new D;ar.getBarycoord(pg,kl,zl,Vl,d),s&&(i.getVertexAttribute("uv",a,Gl),i.getVertexAttribute("uv",l,Hl),i.getVertexAttribute("uv",c,Wl),h.uv=new ve().addScaledVector(Gl,d.x).addScaledVector(Hl,d.y).addScaledVector(Wl,d.z)),r&&(i.getVertexAttribute("uv1",a,Gl),i.getVertexAttribute(
"uv1",l,Hl),i.getVertexAttribute("uv1",c,Wl),h.uv1=new ve().addScaledVector(Gl,d.x).addScaledVector(Hl,d.y).addScaledVector(Wl,d.z)),o&&(i.getVertexAttribute("normal",a,ug),i.getVertexAttribute("normal",l,dg),i.getVertexAttribute("normal",c,fg),h.normal=new D().addScaledVector(ug,d.x).addScaledVector(dg,d.y).addScaledVector(fg,d.z),h.normal.dot(n.direction)>0&&h.normal.multiplyScalar(-1));let u={a,
b:l,c,normal:new D,materialIndex:0};ar.getNormal(kl,zl,Vl,u.normal),h.face=u,h.barycoord=d}return h}var _c=class extends Hn{constructor(e=null,t=1,n=1,s,r,o,a,l,c=tn,h=tn,d,u){super(null,o,a,l,c,h,s,r,d,u),this.isDataTexture=!0,this.image={data:e,width:t,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var ns=class extends hn{constructor(e,t,n,s=1){super(e,t,n),this.isInstancedBufferAttribute=!0,this.meshPerAttribute=s}copy(e){return super.copy(e),this.meshPerAttribute=e.meshPerAttribute,this}toJSON(){let e=super.toJSON();return e.meshPerAttribute=this.meshPerAttribute,e.isInstancedBufferAttribute=!0,e}};var rr=new Yn,iS=new ve(.5,.5),$l=new D,ur=class{constructor(e=new zn,t=new zn,n=new zn,s=new zn,r=new zn,o=new zn){this.planes=[e,t,n,s,r,o]}set(e,t,n,s,r,o){let a=this.planes;return a[0].copy(e),a[1].copy(t),a[2].copy(n),a[3].copy(s),a[4].copy(r),a[5].copy(o),this}copy(e){let t=this.planes;for(let n=0;n<6;n++)t[n].copy(e.planes[n]);return this}setFromProjectionMatrix(e,t=gi,n=!1){let s=this.planes,
r=e.elements,o=r[0],a=r[1],l=r[2],c=r[3],h=r[4],d=r[5],u=r[6],f=r[7],p=r[8],v=r[9],m=r[10],g=r[11],y=r[12],E=r[13],S=r[14],C=r[15];if(s[0].setComponents(c-o,f-h,g-p,C-y).normalize(),s[1].setComponents(c+o,f+h,g+p,C+y).normalize(),s[2].setComponents(c+a,f+d,g+v,C+E).normalize(),s[3].setComponents(c-a,f-d,g-v,C-E).normalize(),n)s[4].setComponents(l,u,m,S).normalize(),s[5].setComponents(c-l,f-u,g-m,C-
S).normalize();else if(s[4].setComponents(c-l,f-u,g-m,C-S).normalize(),t===gi)s[5].setComponents(c+l,f+u,g+m,C+S).normalize();else if(t===la)s[5].setComponents(l,u,m,S).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),rr.copy(e.boundingSphere).
applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),rr.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(rr)}intersectsSprite(e){rr.center.set(0,0,0);let t=iS.distanceTo(e.center);return rr.radius=.7071067811865476+t,rr.applyMatrix4(e.matrixWorld),this.intersectsSphere(rr)}intersectsSphere(e){let t=this.planes,n=e.center,
s=-e.radius;for(let r=0;r<6;r++)if(t[r].distanceToPoint(n)<s)return!1;return!0}intersectsBox(e){let t=this.planes;for(let n=0;n<6;n++){let s=t[n];if($l.x=s.normal.x>0?e.max.x:e.min.x,$l.y=s.normal.y>0?e.max.y:e.min.y,$l.z=s.normal.z>0?e.max.z:e.min.z,s.distanceToPoint($l)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let n=0;n<6;n++)if(t[n].distanceToPoint(e)<0)return!1;return!0}clone(){
return new this.constructor().copy(this)}},mg=new Ht,xc=class i{constructor(){this.coordinateSystem=gi,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,n=this._frustums;for(let s=0;s<t.length;s++){let r=t[s];mg.multiplyMatrices(r.projectionMatrix,r.matrixWorldInverse),n[s]===void 0&&(n[s]=new ur),n[s].setFromProjectionMatrix(mg,r.coordinateSystem,r.reversedDepth)}return this._count=
t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSphere(e))return!0;return!1}intersectsBox(e){
let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,n=e._frustums;for(let s=0;s<e._count;s++)t[s]===void 0&&(t[s]=new ur),t[s].copy(n[s]);return this._count=e._count,this}clone(){
return new i().copy(this)}};var fa=class extends Hn{constructor(e=[],t=Ms,n,s,r,o,a,l,c,h){super(e,t,n,s,r,o,a,l,c,h),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}},pa=class extends Hn{constructor(e,t,n,s,r,o,a,l,c){super(e,t,n,s,r,o,a,l,c),this.isCanvasTexture=!0,this.needsUpdate=!0}};var Ci=class extends Hn{constructor(e,t,n=Li,s,r,o,a=tn,l=tn,c,h=Qi,d=1){if(h!==Qi&&h!==os)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let u={width:e,height:t,depth:d};super(u,s,r,o,a,l,h,n,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new mo(Object.assign(
{},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},ma=class extends Ci{constructor(e,t=Li,n=Ms,s,r,o=tn,a=tn,l,c=Qi){let h={width:e,height:e,depth:1},d=[h,h,h,h,h,h];super(e,e,t,n,s,r,o,a,l,c),this.image=d,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},
ga=class extends Hn{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},is=class i extends Kt{constructor(e=1,t=1,n=1,s=1,r=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:n,widthSegments:s,heightSegments:r,depthSegments:o};let a=this;s=Math.floor(s),r=Math.floor(r),o=Math.floor(
o);let l=[],c=[],h=[],d=[],u=0,f=0;p("z","y","x",-1,-1,n,t,e,o,r,0),p("z","y","x",1,-1,n,t,-e,o,r,1),p("x","z","y",1,1,e,n,t,s,o,2),p("x","z","y",1,-1,e,n,-t,s,o,3),p("x","y","z",1,-1,e,t,n,s,r,4),p("x","y","z",-1,-1,e,t,-n,s,r,5),this.setIndex(l),this.setAttribute("position",new At(c,3)),this.setAttribute("normal",new At(h,3)),this.setAttribute("uv",new At(d,2));function p(v,m,g,y,E,S,C,M,_,b,F){
let R=S/_,L=C/b,k=S/2,U=C/2,z=M/2,V=_+1,Y=b+1,G=0,ie=0,Z=new D;for(let Q=0;Q<Y;Q++){let he=Q*L-U;for(let ue=0;ue<V;ue++){let fe=ue*R-k;Z[v]=fe*y,Z[m]=he*E,Z[g]=z,c.push(Z.x,Z.y,Z.z),Z[v]=0,Z[m]=0,Z[g]=M>0?1:-1,h.push(Z.x,Z.y,Z.z),d.push(ue/_),d.push(1-Q/b),G+=1}}for(let Q=0;Q<b;Q++)for(let he=0;he<_;he++){let ue=u+he+V*Q,fe=u+he+V*(Q+1),j=u+(he+1)+V*(Q+1),_e=u+(he+1)+V*Q;l.push(ue,fe,_e),l.push(fe,
j,_e),ie+=6}a.addGroup(f,ie,F),f+=ie,u+=G}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};var _a=class i extends Kt{constructor(e=1,t=32,n=0,s=Math.PI*2){super(),this.type="CircleGeometry",this.parameters={radius:e,segments:t,thetaStart:n,thetaLength:s},t=Math.max(3,t);let r=[],o=[],a=[],l=[],c=new D,h=new ve;o.push(0,0,0),a.push(0,0,1),l.push(.5,.5);for(let d=0,u=3;d<=t;d++,u+=3){let f=n+d/t*s;c.x=e*Math.cos(f),c.y=e*Math.sin(f),o.push(c.x,c.y,c.z),a.push(0,0,1),h.x=(o[u]/e+1)/2,h.y=(o[u+
1]/e+1)/2,l.push(h.x,h.y)}for(let d=1;d<=t;d++)r.push(d,d+1,0);this.setIndex(r),this.setAttribute("position",new At(o,3)),this.setAttribute("normal",new At(a,3)),this.setAttribute("uv",new At(l,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.radius,e.segments,e.thetaStart,e.thetaLength)}},Pi=class i extends Kt{constructor(e=1,t=1,n=1,s=32,r=1,o=!1,a=0,l=Math.
PI*2){super(),this.type="CylinderGeometry",this.parameters={radiusTop:e,radiusBottom:t,height:n,radialSegments:s,heightSegments:r,openEnded:o,thetaStart:a,thetaLength:l};let c=this;s=Math.floor(s),r=Math.floor(r);let h=[],d=[],u=[],f=[],p=0,v=[],m=n/2,g=0;y(),o===!1&&(e>0&&E(!0),t>0&&E(!1)),this.setIndex(h),this.setAttribute("position",new At(d,3)),this.setAttribute("normal",new At(u,3)),this.setAttribute(
"uv",new At(f,2));function y(){let S=new D,C=new D,M=0,_=(t-e)/n;for(let b=0;b<=r;b++){let F=[],R=b/r,L=R*(t-e)+e;for(let k=0;k<=s;k++){let U=k/s,z=U*l+a,V=Math.sin(z),Y=Math.cos(z);C.x=L*V,C.y=-R*n+m,C.z=L*Y,d.push(C.x,C.y,C.z),S.set(V,_,Y).normalize(),u.push(S.x,S.y,S.z),f.push(U,1-R),F.push(p++)}v.push(F)}for(let b=0;b<s;b++)for(let F=0;F<r;F++){let R=v[F][b],L=v[F+1][b],k=v[F+1][b+1],U=v[F][b+
1];(e>0||F!==0)&&(h.push(R,L,U),M+=3),(t>0||F!==r-1)&&(h.push(L,k,U),M+=3)}c.addGroup(g,M,0),g+=M}function E(S){let C=p,M=new ve,_=new D,b=0,F=S===!0?e:t,R=S===!0?1:-1;for(let k=1;k<=s;k++)d.push(0,m*R,0),u.push(0,R,0),f.push(.5,.5),p++;let L=p;for(let k=0;k<=s;k++){let z=k/s*l+a,V=Math.cos(z),Y=Math.sin(z);_.x=F*Y,_.y=m*R,_.z=F*V,d.push(_.x,_.y,_.z),u.push(0,R,0),M.x=V*.5+.5,M.y=Y*.5*R+.5,f.push(
M.x,M.y),p++}for(let k=0;k<s;k++){let U=C+k,z=L+k;S===!0?h.push(z,z+1,U):h.push(z+1,z,U),b+=3}c.addGroup(g,b,S===!0?1:2),g+=b}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.radiusTop,e.radiusBottom,e.height,e.radialSegments,e.heightSegments,e.openEnded,e.thetaStart,e.thetaLength)}};var yc=class i extends Kt{constructor(e=[],t=[],n=1,s=0){super(),this.type="PolyhedronGeometry",this.parameters={vertices:e,indices:t,radius:n,detail:s};let r=[],o=[];a(s),c(n),h(),this.setAttribute("position",new At(r,3)),this.setAttribute("normal",new At(r.slice(),3)),this.setAttribute("uv",new At(o,2)),s===0?this.computeVertexNormals():this.normalizeNormals();function a(y){let E=new D,S=new D,C=new D;
for(let M=0;M<t.length;M+=3)f(t[M+0],E),f(t[M+1],S),f(t[M+2],C),l(E,S,C,y)}function l(y,E,S,C){let M=C+1,_=[];for(let b=0;b<=M;b++){_[b]=[];let F=y.clone().lerp(S,b/M),R=E.clone().lerp(S,b/M),L=M-b;for(let k=0;k<=L;k++)k===0&&b===M?_[b][k]=F:_[b][k]=F.clone().lerp(R,k/L)}for(let b=0;b<M;b++)for(let F=0;F<2*(M-b)-1;F++){let R=Math.floor(F/2);F%2===0?(u(_[b][R+1]),u(_[b+1][R]),u(_[b][R])):(u(_[b][R+
1]),u(_[b+1][R+1]),u(_[b+1][R]))}}function c(y){let E=new D;for(let S=0;S<r.length;S+=3)E.x=r[S+0],E.y=r[S+1],E.z=r[S+2],E.normalize().multiplyScalar(y),r[S+0]=E.x,r[S+1]=E.y,r[S+2]=E.z}function h(){let y=new D;for(let E=0;E<r.length;E+=3){y.x=r[E+0],y.y=r[E+1],y.z=r[E+2];let S=m(y)/2/Math.PI+.5,C=g(y)/Math.PI+.5;o.push(S,1-C)}p(),d()}function d(){for(let y=0;y<o.length;y+=6){let E=o[y+0],S=o[y+2],
C=o[y+4],M=Math.max(E,S,C),_=Math.min(E,S,C);M>.9&&_<.1&&(E<.2&&(o[y+0]+=1),S<.2&&(o[y+2]+=1),C<.2&&(o[y+4]+=1))}}function u(y){r.push(y.x,y.y,y.z)}function f(y,E){let S=y*3;E.x=e[S+0],E.y=e[S+1],E.z=e[S+2]}function p(){let y=new D,E=new D,S=new D,C=new D,M=new ve,_=new ve,b=new ve;for(let F=0,R=0;F<r.length;F+=9,R+=6){y.set(r[F+0],r[F+1],r[F+2]),E.set(r[F+3],r[F+4],r[F+5]),S.set(r[F+6],r[F+7],r[F+
8]),M.set(o[R+0],o[R+1]),_.set(o[R+2],o[R+3]),b.set(o[R+4],o[R+5]),C.copy(y).add(E).add(S).divideScalar(3);let L=m(C);v(M,R+0,y,L),v(_,R+2,E,L),v(b,R+4,S,L)}}function v(y,E,S,C){C<0&&y.x===1&&(o[E]=y.x-1),S.x===0&&S.z===0&&(o[E]=C/2/Math.PI+.5)}function m(y){return Math.atan2(y.z,-y.x)}function g(y){return Math.atan2(-y.y,Math.sqrt(y.x*y.x+y.z*y.z))}}copy(e){return super.copy(e),this.parameters=Object.
assign({},e.parameters),this}static fromJSON(e){return new i(e.vertices,e.indices,e.radius,e.detail)}};var ai=class{constructor(){this.type="Curve",this.arcLengthDivisions=200,this.needsUpdate=!1,this.cacheArcLengths=null}getPoint(){at("Curve: .getPoint() not implemented.")}getPointAt(e,t){let n=this.getUtoTmapping(e);return this.getPoint(n,t)}getPoints(e=5){let t=[];for(let n=0;n<=e;n++)t.push(this.getPoint(n/e));return t}getSpacedPoints(e=5){let t=[];for(let n=0;n<=e;n++)t.push(this.getPointAt(n/
e));return t}getLength(){let e=this.getLengths();return e[e.length-1]}getLengths(e=this.arcLengthDivisions){if(this.cacheArcLengths&&this.cacheArcLengths.length===e+1&&!this.needsUpdate)return this.cacheArcLengths;this.needsUpdate=!1;let t=[],n,s=this.getPoint(0),r=0;t.push(0);for(let o=1;o<=e;o++)n=this.getPoint(o/e),r+=n.distanceTo(s),t.push(r),s=n;return this.cacheArcLengths=t,t}updateArcLengths(){
this.needsUpdate=!0,this.getLengths()}getUtoTmapping(e,t=null){let n=this.getLengths(),s=0,r=n.length,o;t?o=t:o=e*n[r-1];let a=0,l=r-1,c;for(;a<=l;)if(s=Math.floor(a+(l-a)/2),c=n[s]-o,c<0)a=s+1;else if(c>0)l=s-1;else{l=s;break}if(s=l,n[s]===o)return s/(r-1);let h=n[s],u=n[s+1]-h,f=(o-h)/u;return(s+f)/(r-1)}getTangent(e,t){let s=e-1e-4,r=e+1e-4;s<0&&(s=0),r>1&&(r=1);let o=this.getPoint(s),a=this.getPoint(
r),l=t||(o.isVector2?new ve:new D);return l.copy(a).sub(o).normalize(),l}getTangentAt(e,t){let n=this.getUtoTmapping(e);return this.getTangent(n,t)}computeFrenetFrames(e,t=!1){let n=new D,s=[],r=[],o=[],a=new D,l=new Ht;for(let f=0;f<=e;f++){let p=f/e;s[f]=this.getTangentAt(p,new D)}r[0]=new D,o[0]=new D;let c=Number.MAX_VALUE,h=Math.abs(s[0].x),d=Math.abs(s[0].y),u=Math.abs(s[0].z);h<=c&&(c=h,n.set(
1,0,0)),d<=c&&(c=d,n.set(0,1,0)),u<=c&&n.set(0,0,1),a.crossVectors(s[0],n).normalize(),r[0].crossVectors(s[0],a),o[0].crossVectors(s[0],r[0]);for(let f=1;f<=e;f++){if(r[f]=r[f-1].clone(),o[f]=o[f-1].clone(),a.crossVectors(s[f-1],s[f]),a.length()>Number.EPSILON){a.normalize();let p=Math.acos(pt(s[f-1].dot(s[f]),-1,1));r[f].applyMatrix4(l.makeRotationAxis(a,p))}o[f].crossVectors(s[f],r[f])}if(t===!0){
let f=Math.acos(pt(r[0].dot(r[e]),-1,1));f/=e,s[0].dot(a.crossVectors(r[0],r[e]))>0&&(f=-f);for(let p=1;p<=e;p++)r[p].applyMatrix4(l.makeRotationAxis(s[p],f*p)),o[p].crossVectors(s[p],r[p])}return{tangents:s,normals:r,binormals:o}}clone(){return new this.constructor().copy(this)}copy(e){return this.arcLengthDivisions=e.arcLengthDivisions,this.cacheArcLengths=null,this}toJSON(){let e={metadata:{version:4.7,
type:"Curve",generator:"Curve.toJSON"}};return e.arcLengthDivisions=this.arcLengthDivisions,e.type=this.type,e}fromJSON(e){return this.arcLengthDivisions=e.arcLengthDivisions,this.cacheArcLengths=null,this}},xo=class extends ai{constructor(e=0,t=0,n=1,s=1,r=0,o=Math.PI*2,a=!1,l=0){super(),this.isEllipseCurve=!0,this.type="EllipseCurve",this.aX=e,this.aY=t,this.xRadius=n,this.yRadius=s,this.aStartAngle=
r,this.aEndAngle=o,this.aClockwise=a,this.aRotation=l}getPoint(e,t=new ve){let n=t,s=Math.PI*2,r=this.aEndAngle-this.aStartAngle,o=Math.abs(r)<Number.EPSILON;for(;r<0;)r+=s;for(;r>s;)r-=s;r<Number.EPSILON&&(o?r=0:r=s),this.aClockwise===!0&&!o&&(r===s?r=-s:r=r-s);let a=this.aStartAngle+e*r,l=this.aX+this.xRadius*Math.cos(a),c=this.aY+this.yRadius*Math.sin(a);if(this.aRotation!==0){let h=Math.cos(this.
aRotation),d=Math.sin(this.aRotation),u=l-this.aX,f=c-this.aY;l=u*h-f*d+this.aX,c=u*d+f*h+this.aY}return n.set(l,c)}copy(e){return super.copy(e),this.aX=e.aX,this.aY=e.aY,this.xRadius=e.xRadius,this.yRadius=e.yRadius,this.aStartAngle=e.aStartAngle,this.aEndAngle=e.aEndAngle,this.aClockwise=e.aClockwise,this.aRotation=e.aRotation,this}toJSON(){let e=super.toJSON();return e.aX=this.aX,e.aY=this.aY,e.
xRadius=this.xRadius,e.yRadius=this.yRadius,e.aStartAngle=this.aStartAngle,e.aEndAngle=this.aEndAngle,e.aClockwise=this.aClockwise,e.aRotation=this.aRotation,e}fromJSON(e){return super.fromJSON(e),this.aX=e.aX,this.aY=e.aY,this.xRadius=e.xRadius,this.yRadius=e.yRadius,this.aStartAngle=e.aStartAngle,this.aEndAngle=e.aEndAngle,this.aClockwise=e.aClockwise,this.aRotation=e.aRotation,this}},vc=class extends xo{constructor(e,t,n,s,r,o){
super(e,t,n,n,s,r,o),this.isArcCurve=!0,this.type="ArcCurve"}};function lf(){let i=0,e=0,t=0,n=0;function s(r,o,a,l){i=r,e=a,t=-3*r+3*o-2*a-l,n=2*r-2*o+a+l}return{initCatmullRom:function(r,o,a,l,c){s(o,a,c*(a-r),c*(l-o))},initNonuniformCatmullRom:function(r,o,a,l,c,h,d){let u=(o-r)/c-(a-r)/(c+h)+(a-o)/h,f=(a-o)/h-(l-o)/(h+d)+(l-a)/d;u*=h,f*=h,s(o,a,u,f)},calc:function(r){let o=r*r,a=o*r;return i+e*
r+t*o+n*a}}}var gg=new D,_g=new D,xd=new lf,yd=new lf,vd=new lf,Sc=class extends ai{constructor(e=[],t=!1,n="centripetal",s=.5){super(),this.isCatmullRomCurve3=!0,this.type="CatmullRomCurve3",this.points=e,this.closed=t,this.curveType=n,this.tension=s}getPoint(e,t=new D){let n=t,s=this.points,r=s.length,o=(r-(this.closed?0:1))*e,a=Math.floor(o),l=o-a;this.closed?a+=a>0?0:(Math.floor(Math.abs(a)/r)+
1)*r:l===0&&a===r-1&&(a=r-2,l=1);let c,h;this.closed||a>0?c=s[(a-1)%r]:(_g.subVectors(s[0],s[1]).add(s[0]),c=_g);let d=s[a%r],u=s[(a+1)%r];if(this.closed||a+2<r?h=s[(a+2)%r]:(gg.subVectors(s[r-1],s[r-2]).add(s[r-1]),h=gg),this.curveType==="centripetal"||this.curveType==="chordal"){let f=this.curveType==="chordal"?.5:.25,p=Math.pow(c.distanceToSquared(d),f),v=Math.pow(d.distanceToSquared(u),f),m=Math.
pow(u.distanceToSquared(h),f);v<1e-4&&(v=1),p<1e-4&&(p=v),m<1e-4&&(m=v),xd.initNonuniformCatmullRom(c.x,d.x,u.x,h.x,p,v,m),yd.initNonuniformCatmullRom(c.y,d.y,u.y,h.y,p,v,m),vd.initNonuniformCatmullRom(c.z,d.z,u.z,h.z,p,v,m)}else this.curveType==="catmullrom"&&(xd.initCatmullRom(c.x,d.x,u.x,h.x,this.tension),yd.initCatmullRom(c.y,d.y,u.y,h.y,this.tension),vd.initCatmullRom(c.z,d.z,u.z,h.z,this.tension));
return n.set(xd.calc(l),yd.calc(l),vd.calc(l)),n}copy(e){super.copy(e),this.points=[];for(let t=0,n=e.points.length;t<n;t++){let s=e.points[t];this.points.push(s.clone())}return this.closed=e.closed,this.curveType=e.curveType,this.tension=e.tension,this}toJSON(){let e=super.toJSON();e.points=[];for(let t=0,n=this.points.length;t<n;t++){let s=this.points[t];e.points.push(s.toArray())}return e.closed=
this.closed,e.curveType=this.curveType,e.tension=this.tension,e}fromJSON(e){super.fromJSON(e),this.points=[];for(let t=0,n=e.points.length;t<n;t++){let s=e.points[t];this.points.push(new D().fromArray(s))}return this.closed=e.closed,this.curveType=e.curveType,this.tension=e.tension,this}};function xg(i,e,t,n,s){let r=(n-e)*.5,o=(s-t)*.5,a=i*i,l=i*a;return(2*t-2*n+r+o)*l+(-3*t+3*n-2*r-o)*a+r*i+t}function sS(i,e){
let t=1-i;return t*t*e}function rS(i,e){return 2*(1-i)*i*e}function oS(i,e){return i*i*e}function ia(i,e,t,n){return sS(i,e)+rS(i,t)+oS(i,n)}function aS(i,e){let t=1-i;return t*t*t*e}function lS(i,e){let t=1-i;return 3*t*t*i*e}function cS(i,e){return 3*(1-i)*i*i*e}function hS(i,e){return i*i*i*e}function sa(i,e,t,n,s){return aS(i,e)+lS(i,t)+cS(i,n)+hS(i,s)}var xa=class extends ai{constructor(e=new ve,t=new ve,n=new ve,s=new ve){
super(),this.isCubicBezierCurve=!0,this.type="CubicBezierCurve",this.v0=e,this.v1=t,this.v2=n,this.v3=s}getPoint(e,t=new ve){let n=t,s=this.v0,r=this.v1,o=this.v2,a=this.v3;return n.set(sa(e,s.x,r.x,o.x,a.x),sa(e,s.y,r.y,o.y,a.y)),n}copy(e){return super.copy(e),this.v0.copy(e.v0),this.v1.copy(e.v1),this.v2.copy(e.v2),this.v3.copy(e.v3),this}toJSON(){let e=super.toJSON();return e.v0=this.v0.toArray(),
e.v1=this.v1.toArray(),e.v2=this.v2.toArray(),e.v3=this.v3.toArray(),e}fromJSON(e){return super.fromJSON(e),this.v0.fromArray(e.v0),this.v1.fromArray(e.v1),this.v2.fromArray(e.v2),this.v3.fromArray(e.v3),this}},Mc=class extends ai{constructor(e=new D,t=new D,n=new D,s=new D){super(),this.isCubicBezierCurve3=!0,this.type="CubicBezierCurve3",this.v0=e,this.v1=t,this.v2=n,this.v3=s}getPoint(e,t=new D){
let n=t,s=this.v0,r=this.v1,o=this.v2,a=this.v3;return n.set(sa(e,s.x,r.x,o.x,a.x),sa(e,s.y,r.y,o.y,a.y),sa(e,s.z,r.z,o.z,a.z)),n}copy(e){return super.copy(e),this.v0.copy(e.v0),this.v1.copy(e.v1),this.v2.copy(e.v2),this.v3.copy(e.v3),this}toJSON(){let e=super.toJSON();return e.v0=this.v0.toArray(),e.v1=this.v1.toArray(),e.v2=this.v2.toArray(),e.v3=this.v3.toArray(),e}fromJSON(e){return super.fromJSON(
e),this.v0.fromArray(e.v0),this.v1.fromArray(e.v1),this.v2.fromArray(e.v2),this.v3.fromArray(e.v3),this}},ya=class extends ai{constructor(e=new ve,t=new ve){super(),this.isLineCurve=!0,this.type="LineCurve",this.v1=e,this.v2=t}getPoint(e,t=new ve){let n=t;return e===1?n.copy(this.v2):(n.copy(this.v2).sub(this.v1),n.multiplyScalar(e).add(this.v1)),n}getPointAt(e,t){return this.getPoint(e,t)}getTangent(e,t=new ve){
return t.subVectors(this.v2,this.v1).normalize()}getTangentAt(e,t){return this.getTangent(e,t)}copy(e){return super.copy(e),this.v1.copy(e.v1),this.v2.copy(e.v2),this}toJSON(){let e=super.toJSON();return e.v1=this.v1.toArray(),e.v2=this.v2.toArray(),e}fromJSON(e){return super.fromJSON(e),this.v1.fromArray(e.v1),this.v2.fromArray(e.v2),this}},bc=class extends ai{constructor(e=new D,t=new D){super(),
this.isLineCurve3=!0,this.type="LineCurve3",this.v1=e,this.v2=t}getPoint(e,t=new D){let n=t;return e===1?n.copy(this.v2):(n.copy(this.v2).sub(this.v1),n.multiplyScalar(e).add(this.v1)),n}getPointAt(e,t){return this.getPoint(e,t)}getTangent(e,t=new D){return t.subVectors(this.v2,this.v1).normalize()}getTangentAt(e,t){return this.getTangent(e,t)}copy(e){return super.copy(e),this.v1.copy(e.v1),this.v2.
copy(e.v2),this}toJSON(){let e=super.toJSON();return e.v1=this.v1.toArray(),e.v2=this.v2.toArray(),e}fromJSON(e){return super.fromJSON(e),this.v1.fromArray(e.v1),this.v2.fromArray(e.v2),this}},va=class extends ai{constructor(e=new ve,t=new ve,n=new ve){super(),this.isQuadraticBezierCurve=!0,this.type="QuadraticBezierCurve",this.v0=e,this.v1=t,this.v2=n}getPoint(e,t=new ve){let n=t,s=this.v0,r=this.
v1,o=this.v2;return n.set(ia(e,s.x,r.x,o.x),ia(e,s.y,r.y,o.y)),n}copy(e){return super.copy(e),this.v0.copy(e.v0),this.v1.copy(e.v1),this.v2.copy(e.v2),this}toJSON(){let e=super.toJSON();return e.v0=this.v0.toArray(),e.v1=this.v1.toArray(),e.v2=this.v2.toArray(),e}fromJSON(e){return super.fromJSON(e),this.v0.fromArray(e.v0),this.v1.fromArray(e.v1),this.v2.fromArray(e.v2),this}},wc=class extends ai{constructor(e=new D,t=new D,n=new D){
super(),this.isQuadraticBezierCurve3=!0,this.type="QuadraticBezierCurve3",this.v0=e,this.v1=t,this.v2=n}getPoint(e,t=new D){let n=t,s=this.v0,r=this.v1,o=this.v2;return n.set(ia(e,s.x,r.x,o.x),ia(e,s.y,r.y,o.y),ia(e,s.z,r.z,o.z)),n}copy(e){return super.copy(e),this.v0.copy(e.v0),this.v1.copy(e.v1),this.v2.copy(e.v2),this}toJSON(){let e=super.toJSON();return e.v0=this.v0.toArray(),e.v1=this.v1.toArray(),
e.v2=this.v2.toArray(),e}fromJSON(e){return super.fromJSON(e),this.v0.fromArray(e.v0),this.v1.fromArray(e.v1),this.v2.fromArray(e.v2),this}},Sa=class extends ai{constructor(e=[]){super(),this.isSplineCurve=!0,this.type="SplineCurve",this.points=e}getPoint(e,t=new ve){let n=t,s=this.points,r=(s.length-1)*e,o=Math.floor(r),a=r-o,l=s[o===0?o:o-1],c=s[o],h=s[o>s.length-2?s.length-1:o+1],d=s[o>s.length-
3?s.length-1:o+2];return n.set(xg(a,l.x,c.x,h.x,d.x),xg(a,l.y,c.y,h.y,d.y)),n}copy(e){super.copy(e),this.points=[];for(let t=0,n=e.points.length;t<n;t++){let s=e.points[t];this.points.push(s.clone())}return this}toJSON(){let e=super.toJSON();e.points=[];for(let t=0,n=this.points.length;t<n;t++){let s=this.points[t];e.points.push(s.toArray())}return e}fromJSON(e){super.fromJSON(e),this.points=[];for(let t=0,
n=e.points.length;t<n;t++){let s=e.points[t];this.points.push(new ve().fromArray(s))}return this}},Ad=Object.freeze({__proto__:null,ArcCurve:vc,CatmullRomCurve3:Sc,CubicBezierCurve:xa,CubicBezierCurve3:Mc,EllipseCurve:xo,LineCurve:ya,LineCurve3:bc,QuadraticBezierCurve:va,QuadraticBezierCurve3:wc,SplineCurve:Sa}),Tc=class extends ai{constructor(){super(),this.type="CurvePath",this.curves=[],this.autoClose=
!1,this.cacheLengths=null}add(e){this.curves.push(e)}closePath(){let e=this.curves[0].getPoint(0),t=this.curves[this.curves.length-1].getPoint(1);if(!e.equals(t)){let n=e.isVector2===!0?"LineCurve":"LineCurve3";this.curves.push(new Ad[n](t,e))}return this}getPoint(e,t){let n=e*this.getLength(),s=this.getCurveLengths(),r=0;for(;r<s.length;){if(s[r]>=n){let o=s[r]-n,a=this.curves[r],l=a.getLength(),
c=l===0?0:1-o/l;return a.getPointAt(c,t)}r++}return null}getLength(){let e=this.getCurveLengths();return e[e.length-1]}updateArcLengths(){this.needsUpdate=!0,this.cacheLengths=null,this.getCurveLengths()}getCurveLengths(){if(this.cacheLengths&&this.cacheLengths.length===this.curves.length)return this.cacheLengths;let e=[],t=0;for(let n=0,s=this.curves.length;n<s;n++)t+=this.curves[n].getLength(),e.
push(t);return this.cacheLengths=e,e}getSpacedPoints(e=40){let t=[];for(let n=0;n<=e;n++)t.push(this.getPoint(n/e));return this.autoClose&&t.push(t[0]),t}getPoints(e=12){let t=[],n;for(let s=0,r=this.curves;s<r.length;s++){let o=r[s],a=o.isEllipseCurve?e*2:o.isLineCurve||o.isLineCurve3?1:o.isSplineCurve?e*o.points.length:e,l=o.getPoints(a);for(let c=0;c<l.length;c++){let h=l[c];n&&n.equals(h)||(t.
push(h),n=h)}}return this.autoClose&&t.length>1&&!t[t.length-1].equals(t[0])&&t.push(t[0]),t}copy(e){super.copy(e),this.curves=[];for(let t=0,n=e.curves.length;t<n;t++){let s=e.curves[t];this.curves.push(s.clone())}return this.autoClose=e.autoClose,this.cacheLengths=null,this}toJSON(){let e=super.toJSON();e.autoClose=this.autoClose,e.curves=[];for(let t=0,n=this.curves.length;t<n;t++){let s=this.curves[t];
e.curves.push(s.toJSON())}return e}fromJSON(e){super.fromJSON(e),this.autoClose=e.autoClose,this.curves=[];for(let t=0,n=e.curves.length;t<n;t++){let s=e.curves[t];this.curves.push(new Ad[s.type]().fromJSON(s))}return this.cacheLengths=null,this}},Ma=class extends Tc{constructor(e){super(),this.type="Path",this.currentPoint=new ve,e&&this.setFromPoints(e)}setFromPoints(e){this.moveTo(e[0].x,e[0].y);
for(let t=1,n=e.length;t<n;t++)this.lineTo(e[t].x,e[t].y);return this}moveTo(e,t){return this.currentPoint.set(e,t),this}lineTo(e,t){let n=new ya(this.currentPoint.clone(),new ve(e,t));return this.curves.push(n),this.currentPoint.set(e,t),this}quadraticCurveTo(e,t,n,s){let r=new va(this.currentPoint.clone(),new ve(e,t),new ve(n,s));return this.curves.push(r),this.currentPoint.set(n,s),this}bezierCurveTo(e,t,n,s,r,o){
let a=new xa(this.currentPoint.clone(),new ve(e,t),new ve(n,s),new ve(r,o));return this.curves.push(a),this.currentPoint.set(r,o),this}splineThru(e){let t=[this.currentPoint.clone()].concat(e),n=new Sa(t);return this.curves.push(n),this.currentPoint.copy(e[e.length-1]),this}arc(e,t,n,s,r,o){let a=this.currentPoint.x,l=this.currentPoint.y;return this.absarc(e+a,t+l,n,s,r,o),this}absarc(e,t,n,s,r,o){
return this.absellipse(e,t,n,n,s,r,o),this}ellipse(e,t,n,s,r,o,a,l){let c=this.currentPoint.x,h=this.currentPoint.y;return this.absellipse(e+c,t+h,n,s,r,o,a,l),this}absellipse(e,t,n,s,r,o,a,l){let c=new xo(e,t,n,s,r,o,a,l);if(this.curves.length>0){let d=c.getPoint(0);d.equals(this.currentPoint)||this.lineTo(d.x,d.y)}this.curves.push(c);let h=c.getPoint(1);return this.currentPoint.copy(h),this}copy(e){
return super.copy(e),this.currentPoint.copy(e.currentPoint),this}toJSON(){let e=super.toJSON();return e.currentPoint=this.currentPoint.toArray(),e}fromJSON(e){return super.fromJSON(e),this.currentPoint.fromArray(e.currentPoint),this}},yo=class extends Ma{constructor(e){super(e),this.uuid=xr(),this.type="Shape",this.holes=[]}getPointsHoles(e){let t=[];for(let n=0,s=this.holes.length;n<s;n++)t[n]=this.
holes[n].getPoints(e);return t}extractPoints(e){return{shape:this.getPoints(e),holes:this.getPointsHoles(e)}}copy(e){super.copy(e),this.holes=[];for(let t=0,n=e.holes.length;t<n;t++){let s=e.holes[t];this.holes.push(s.clone())}return this}toJSON(){let e=super.toJSON();e.uuid=this.uuid,e.holes=[];for(let t=0,n=this.holes.length;t<n;t++){let s=this.holes[t];e.holes.push(s.toJSON())}return e}fromJSON(e){
super.fromJSON(e),this.uuid=e.uuid,this.holes=[];for(let t=0,n=e.holes.length;t<n;t++){let s=e.holes[t];this.holes.push(new Ma().fromJSON(s))}return this}};function uS(i,e,t=2){let n=e&&e.length,s=n?e[0]*t:i.length,r=p0(i,0,s,t,!0),o=[];if(!r||r.next===r.prev)return o;let a,l,c;if(n&&(r=gS(i,e,r,t)),i.length>80*t){a=i[0],l=i[1];let h=a,d=l;for(let u=t;u<s;u+=t){let f=i[u],p=i[u+1];f<a&&(a=f),p<l&&
(l=p),f>h&&(h=f),p>d&&(d=p)}c=Math.max(h-a,d-l),c=c!==0?32767/c:0}return ba(r,o,t,a,l,c,0),o}function p0(i,e,t,n,s){let r;if(s===ES(i,e,t,n)>0)for(let o=e;o<t;o+=n)r=yg(o/n|0,i[o],i[o+1],r);else for(let o=t-n;o>=e;o-=n)r=yg(o/n|0,i[o],i[o+1],r);return r&&vo(r,r.next)&&(Ta(r),r=r.next),r}function dr(i,e){if(!i)return i;e||(e=i);let t=i,n;do if(n=!1,!t.steiner&&(vo(t,t.next)||en(t.prev,t,t.next)===0)){
if(Ta(t),t=e=t.prev,t===t.next)break;n=!0}else t=t.next;while(n||t!==e);return e}function ba(i,e,t,n,s,r,o){if(!i)return;!o&&r&&SS(i,n,s,r);let a=i;for(;i.prev!==i.next;){let l=i.prev,c=i.next;if(r?fS(i,n,s,r):dS(i)){e.push(l.i,i.i,c.i),Ta(i),i=c.next,a=c.next;continue}if(i=c,i===a){o?o===1?(i=pS(dr(i),e),ba(i,e,t,n,s,r,2)):o===2&&mS(i,e,t,n,s,r):ba(dr(i),e,t,n,s,r,1);break}}}function dS(i){let e=i.
prev,t=i,n=i.next;if(en(e,t,n)>=0)return!1;let s=e.x,r=t.x,o=n.x,a=e.y,l=t.y,c=n.y,h=Math.min(s,r,o),d=Math.min(a,l,c),u=Math.max(s,r,o),f=Math.max(a,l,c),p=n.next;for(;p!==e;){if(p.x>=h&&p.x<=u&&p.y>=d&&p.y<=f&&ea(s,a,r,l,o,c,p.x,p.y)&&en(p.prev,p,p.next)>=0)return!1;p=p.next}return!0}function fS(i,e,t,n){let s=i.prev,r=i,o=i.next;if(en(s,r,o)>=0)return!1;let a=s.x,l=r.x,c=o.x,h=s.y,d=r.y,u=o.y,f=Math.
min(a,l,c),p=Math.min(h,d,u),v=Math.max(a,l,c),m=Math.max(h,d,u),g=Ed(f,p,e,t,n),y=Ed(v,m,e,t,n),E=i.prevZ,S=i.nextZ;for(;E&&E.z>=g&&S&&S.z<=y;){if(E.x>=f&&E.x<=v&&E.y>=p&&E.y<=m&&E!==s&&E!==o&&ea(a,h,l,d,c,u,E.x,E.y)&&en(E.prev,E,E.next)>=0||(E=E.prevZ,S.x>=f&&S.x<=v&&S.y>=p&&S.y<=m&&S!==s&&S!==o&&ea(a,h,l,d,c,u,S.x,S.y)&&en(S.prev,S,S.next)>=0))return!1;S=S.nextZ}for(;E&&E.z>=g;){if(E.x>=f&&E.x<=
v&&E.y>=p&&E.y<=m&&E!==s&&E!==o&&ea(a,h,l,d,c,u,E.x,E.y)&&en(E.prev,E,E.next)>=0)return!1;E=E.prevZ}for(;S&&S.z<=y;){if(S.x>=f&&S.x<=v&&S.y>=p&&S.y<=m&&S!==s&&S!==o&&ea(a,h,l,d,c,u,S.x,S.y)&&en(S.prev,S,S.next)>=0)return!1;S=S.nextZ}return!0}function pS(i,e){let t=i;do{let n=t.prev,s=t.next.next;!vo(n,s)&&g0(n,t,t.next,s)&&wa(n,s)&&wa(s,n)&&(e.push(n.i,t.i,s.i),Ta(t),Ta(t.next),t=i=s),t=t.next}while(t!==
i);return dr(t)}function mS(i,e,t,n,s,r){let o=i;do{let a=o.next.next;for(;a!==o.prev;){if(o.i!==a.i&&wS(o,a)){let l=_0(o,a);o=dr(o,o.next),l=dr(l,l.next),ba(o,e,t,n,s,r,0),ba(l,e,t,n,s,r,0);return}a=a.next}o=o.next}while(o!==i)}function gS(i,e,t,n){let s=[];for(let r=0,o=e.length;r<o;r++){let a=e[r]*n,l=r<o-1?e[r+1]*n:i.length,c=p0(i,a,l,n,!1);c===c.next&&(c.steiner=!0),s.push(bS(c))}s.sort(_S);for(let r=0;r<
s.length;r++)t=xS(s[r],t);return t}function _S(i,e){let t=i.x-e.x;if(t===0&&(t=i.y-e.y,t===0)){let n=(i.next.y-i.y)/(i.next.x-i.x),s=(e.next.y-e.y)/(e.next.x-e.x);t=n-s}return t}function xS(i,e){let t=yS(i,e);if(!t)return e;let n=_0(t,i);return dr(n,n.next),dr(t,t.next)}function yS(i,e){let t=e,n=i.x,s=i.y,r=-1/0,o;if(vo(i,t))return t;do{if(vo(i,t.next))return t.next;if(s<=t.y&&s>=t.next.y&&t.next.
y!==t.y){let d=t.x+(s-t.y)*(t.next.x-t.x)/(t.next.y-t.y);if(d<=n&&d>r&&(r=d,o=t.x<t.next.x?t:t.next,d===n))return o}t=t.next}while(t!==e);if(!o)return null;let a=o,l=o.x,c=o.y,h=1/0;t=o;do{if(n>=t.x&&t.x>=l&&n!==t.x&&m0(s<c?n:r,s,l,c,s<c?r:n,s,t.x,t.y)){let d=Math.abs(s-t.y)/(n-t.x);wa(t,i)&&(d<h||d===h&&(t.x>o.x||t.x===o.x&&vS(o,t)))&&(o=t,h=d)}t=t.next}while(t!==a);return o}function vS(i,e){return en(
i.prev,i,e.prev)<0&&en(e.next,i,i.next)<0}function SS(i,e,t,n){let s=i;do s.z===0&&(s.z=Ed(s.x,s.y,e,t,n)),s.prevZ=s.prev,s.nextZ=s.next,s=s.next;while(s!==i);s.prevZ.nextZ=null,s.prevZ=null,MS(s)}function MS(i){let e,t=1;do{let n=i,s;i=null;let r=null;for(e=0;n;){e++;let o=n,a=0;for(let c=0;c<t&&(a++,o=o.nextZ,!!o);c++);let l=t;for(;a>0||l>0&&o;)a!==0&&(l===0||!o||n.z<=o.z)?(s=n,n=n.nextZ,a--):(s=
o,o=o.nextZ,l--),r?r.nextZ=s:i=s,s.prevZ=r,r=s;n=o}r.nextZ=null,t*=2}while(e>1);return i}function Ed(i,e,t,n,s){return i=(i-t)*s|0,e=(e-n)*s|0,i=(i|i<<8)&16711935,i=(i|i<<4)&252645135,i=(i|i<<2)&858993459,i=(i|i<<1)&1431655765,e=(e|e<<8)&16711935,e=(e|e<<4)&252645135,e=(e|e<<2)&858993459,e=(e|e<<1)&1431655765,i|e<<1}function bS(i){let e=i,t=i;do(e.x<t.x||e.x===t.x&&e.y<t.y)&&(t=e),e=e.next;while(e!==
i);return t}function m0(i,e,t,n,s,r,o,a){return(s-o)*(e-a)>=(i-o)*(r-a)&&(i-o)*(n-a)>=(t-o)*(e-a)&&(t-o)*(r-a)>=(s-o)*(n-a)}function ea(i,e,t,n,s,r,o,a){return!(i===o&&e===a)&&m0(i,e,t,n,s,r,o,a)}function wS(i,e){return i.next.i!==e.i&&i.prev.i!==e.i&&!TS(i,e)&&(wa(i,e)&&wa(e,i)&&AS(i,e)&&(en(i.prev,i,e.prev)||en(i,e.prev,e))||vo(i,e)&&en(i.prev,i,i.next)>0&&en(e.prev,e,e.next)>0)}function en(i,e,t){
return(e.y-i.y)*(t.x-e.x)-(e.x-i.x)*(t.y-e.y)}function vo(i,e){return i.x===e.x&&i.y===e.y}function g0(i,e,t,n){let s=Kl(en(i,e,t)),r=Kl(en(i,e,n)),o=Kl(en(t,n,i)),a=Kl(en(t,n,e));return!!(s!==r&&o!==a||s===0&&Zl(i,t,e)||r===0&&Zl(i,n,e)||o===0&&Zl(t,i,n)||a===0&&Zl(t,e,n))}function Zl(i,e,t){return e.x<=Math.max(i.x,t.x)&&e.x>=Math.min(i.x,t.x)&&e.y<=Math.max(i.y,t.y)&&e.y>=Math.min(i.y,t.y)}function Kl(i){
return i>0?1:i<0?-1:0}function TS(i,e){let t=i;do{if(t.i!==i.i&&t.next.i!==i.i&&t.i!==e.i&&t.next.i!==e.i&&g0(t,t.next,i,e))return!0;t=t.next}while(t!==i);return!1}function wa(i,e){return en(i.prev,i,i.next)<0?en(i,e,i.next)>=0&&en(i,i.prev,e)>=0:en(i,e,i.prev)<0||en(i,i.next,e)<0}function AS(i,e){let t=i,n=!1,s=(i.x+e.x)/2,r=(i.y+e.y)/2;do t.y>r!=t.next.y>r&&t.next.y!==t.y&&s<(t.next.x-t.x)*(r-t.
y)/(t.next.y-t.y)+t.x&&(n=!n),t=t.next;while(t!==i);return n}function _0(i,e){let t=Rd(i.i,i.x,i.y),n=Rd(e.i,e.x,e.y),s=i.next,r=e.prev;return i.next=e,e.prev=i,t.next=s,s.prev=t,n.next=t,t.prev=n,r.next=n,n.prev=r,n}function yg(i,e,t,n){let s=Rd(i,e,t);return n?(s.next=n.next,s.prev=n,n.next.prev=s,n.next=s):(s.prev=s,s.next=s),s}function Ta(i){i.next.prev=i.prev,i.prev.next=i.next,i.prevZ&&(i.prevZ.
nextZ=i.nextZ),i.nextZ&&(i.nextZ.prevZ=i.prevZ)}function Rd(i,e,t){return{i,x:e,y:t,prev:null,next:null,z:0,prevZ:null,nextZ:null,steiner:!1}}function ES(i,e,t,n){let s=0;for(let r=e,o=t-n;r<t;r+=n)s+=(i[o]-i[r])*(i[r+1]+i[o+1]),o=r;return s}var Cd=class{static triangulate(e,t,n=2){return uS(e,t,n)}},or=class i{static area(e){let t=e.length,n=0;for(let s=t-1,r=0;r<t;s=r++)n+=e[s].x*e[r].y-e[r].x*e[s].
y;return n*.5}static isClockWise(e){return i.area(e)<0}static triangulateShape(e,t){let n=[],s=[],r=[];vg(e),Sg(n,e);let o=e.length;t.forEach(vg);for(let l=0;l<t.length;l++)s.push(o),o+=t[l].length,Sg(n,t[l]);let a=Cd.triangulate(n,s);for(let l=0;l<a.length;l+=3)r.push(a.slice(l,l+3));return r}};function vg(i){let e=i.length;e>2&&i[e-1].equals(i[0])&&i.pop()}function Sg(i,e){for(let t=0;t<e.length;t++)
i.push(e[t].x),i.push(e[t].y)}var Aa=class i extends Kt{constructor(e=new yo([new ve(.5,.5),new ve(-.5,.5),new ve(-.5,-.5),new ve(.5,-.5)]),t={}){super(),this.type="ExtrudeGeometry",this.parameters={shapes:e,options:t},e=Array.isArray(e)?e:[e];let n=this,s=[],r=[];for(let a=0,l=e.length;a<l;a++){let c=e[a];o(c)}this.setAttribute("position",new At(s,3)),this.setAttribute("uv",new At(r,2)),this.computeVertexNormals();
function o(a){let l=[],c=t.curveSegments!==void 0?t.curveSegments:12,h=t.steps!==void 0?t.steps:1,d=t.depth!==void 0?t.depth:1,u=t.bevelEnabled!==void 0?t.bevelEnabled:!0,f=t.bevelThickness!==void 0?t.bevelThickness:.2,p=t.bevelSize!==void 0?t.bevelSize:f-.1,v=t.bevelOffset!==void 0?t.bevelOffset:0,m=t.bevelSegments!==void 0?t.bevelSegments:3,g=t.extrudePath,y=t.UVGenerator!==void 0?t.UVGenerator:
RS,E,S=!1,C,M,_,b;if(g){E=g.getSpacedPoints(h),S=!0,u=!1;let se=g.isCatmullRomCurve3?g.closed:!1;C=g.computeFrenetFrames(h,se),M=new D,_=new D,b=new D}u||(m=0,f=0,p=0,v=0);let F=a.extractPoints(c),R=F.shape,L=F.holes;!or.isClockWise(R)&&(R=R.reverse());for(let se=0,Me=L.length;se<Me;se++){let ge=L[se];or.isClockWise(ge)&&(L[se]=ge.reverse())}function U(se){let ge=10000000000000001e-36,ke=se[0];for(let Re=1;Re<=
se.length;Re++){let nt=Re%se.length,Be=se[nt],mt=Be.x-ke.x,ft=Be.y-ke.y,_t=mt*mt+ft*ft,O=Math.max(Math.abs(Be.x),Math.abs(Be.y),Math.abs(ke.x),Math.abs(ke.y)),we=ge*O*O;if(_t<=we){se.splice(nt,1),Re--;continue}ke=Be}}U(R),L.forEach(U);let z=L.length,V=R;for(let se=0;se<z;se++){let Me=L[se];R=R.concat(Me)}function Y(se,Me,ge){return Me||ot("ExtrudeGeometry: vec does not exist"),se.clone().addScaledVector(
Me,ge)}let G=R.length;function ie(se,Me,ge){let ke,Re,nt,Be=se.x-Me.x,mt=se.y-Me.y,ft=ge.x-se.x,_t=ge.y-se.y,O=Be*Be+mt*mt,we=Be*_t-mt*ft;if(Math.abs(we)>Number.EPSILON){let Ye=Math.sqrt(O),dt=Math.sqrt(ft*ft+_t*_t),xe=Me.x-mt/Ye,Dt=Me.y+Be/Ye,Ze=ge.x-_t/dt,et=ge.y+ft/dt,P=((Ze-xe)*_t-(et-Dt)*ft)/(Be*_t-mt*ft);ke=xe+Be*P-se.x,Re=Dt+mt*P-se.y;let w=ke*ke+Re*Re;if(w<=2)return new ve(ke,Re);nt=Math.sqrt(
w/2)}else{let Ye=!1;Be>Number.EPSILON?ft>Number.EPSILON&&(Ye=!0):Be<-Number.EPSILON?ft<-Number.EPSILON&&(Ye=!0):Math.sign(mt)===Math.sign(_t)&&(Ye=!0),Ye?(ke=-mt,Re=Be,nt=Math.sqrt(O)):(ke=Be,Re=mt,nt=Math.sqrt(O/2))}return new ve(ke/nt,Re/nt)}let Z=[];for(let se=0,Me=V.length,ge=Me-1,ke=se+1;se<Me;se++,ge++,ke++)ge===Me&&(ge=0),ke===Me&&(ke=0),Z[se]=ie(V[se],V[ge],V[ke]);let Q=[],he,ue=Z.concat();
for(let se=0,Me=z;se<Me;se++){let ge=L[se];he=[];for(let ke=0,Re=ge.length,nt=Re-1,Be=ke+1;ke<Re;ke++,nt++,Be++)nt===Re&&(nt=0),Be===Re&&(Be=0),he[ke]=ie(ge[ke],ge[nt],ge[Be]);Q.push(he),ue=ue.concat(he)}let fe;if(m===0)fe=or.triangulateShape(V,L);else{let se=[],Me=[];for(let ge=0;ge<m;ge++){let ke=ge/m,Re=f*Math.cos(ke*Math.PI/2),nt=p*Math.sin(ke*Math.PI/2)+v;for(let Be=0,mt=V.length;Be<mt;Be++){
let ft=Y(V[Be],Z[Be],nt);He(ft.x,ft.y,-Re),ke===0&&se.push(ft)}for(let Be=0,mt=z;Be<mt;Be++){let ft=L[Be];he=Q[Be];let _t=[];for(let O=0,we=ft.length;O<we;O++){let Ye=Y(ft[O],he[O],nt);He(Ye.x,Ye.y,-Re),ke===0&&_t.push(Ye)}ke===0&&Me.push(_t)}}fe=or.triangulateShape(se,Me)}let j=fe.length,_e=p+v;for(let se=0;se<G;se++){let Me=u?Y(R[se],ue[se],_e):R[se];S?(_.copy(C.normals[0]).multiplyScalar(Me.x),
M.copy(C.binormals[0]).multiplyScalar(Me.y),b.copy(E[0]).add(_).add(M),He(b.x,b.y,b.z)):He(Me.x,Me.y,0)}for(let se=1;se<=h;se++)for(let Me=0;Me<G;Me++){let ge=u?Y(R[Me],ue[Me],_e):R[Me];S?(_.copy(C.normals[se]).multiplyScalar(ge.x),M.copy(C.binormals[se]).multiplyScalar(ge.y),b.copy(E[se]).add(_).add(M),He(b.x,b.y,b.z)):He(ge.x,ge.y,d/h*se)}for(let se=m-1;se>=0;se--){let Me=se/m,ge=f*Math.cos(Me*Math.
PI/2),ke=p*Math.sin(Me*Math.PI/2)+v;for(let Re=0,nt=V.length;Re<nt;Re++){let Be=Y(V[Re],Z[Re],ke);He(Be.x,Be.y,d+ge)}for(let Re=0,nt=L.length;Re<nt;Re++){let Be=L[Re];he=Q[Re];for(let mt=0,ft=Be.length;mt<ft;mt++){let _t=Y(Be[mt],he[mt],ke);S?He(_t.x,_t.y+E[h-1].y,E[h-1].x+ge):He(_t.x,_t.y,d+ge)}}}Se(),Pe();function Se(){let se=s.length/3;if(u){let Me=0,ge=G*Me;for(let ke=0;ke<j;ke++){let Re=fe[ke];
lt(Re[2]+ge,Re[1]+ge,Re[0]+ge)}Me=h+m*2,ge=G*Me;for(let ke=0;ke<j;ke++){let Re=fe[ke];lt(Re[0]+ge,Re[1]+ge,Re[2]+ge)}}else{for(let Me=0;Me<j;Me++){let ge=fe[Me];lt(ge[2],ge[1],ge[0])}for(let Me=0;Me<j;Me++){let ge=fe[Me];lt(ge[0]+G*h,ge[1]+G*h,ge[2]+G*h)}}n.addGroup(se,s.length/3-se,0)}function Pe(){let se=s.length/3,Me=0;be(V,Me),Me+=V.length;for(let ge=0,ke=L.length;ge<ke;ge++){let Re=L[ge];be(Re,
Me),Me+=Re.length}n.addGroup(se,s.length/3-se,1)}function be(se,Me){let ge=se.length;for(;--ge>=0;){let ke=ge,Re=ge-1;Re<0&&(Re=se.length-1);for(let nt=0,Be=h+m*2;nt<Be;nt++){let mt=G*nt,ft=G*(nt+1),_t=Me+ke+mt,O=Me+Re+mt,we=Me+Re+ft,Ye=Me+ke+ft;$e(_t,O,we,Ye)}}}function He(se,Me,ge){l.push(se),l.push(Me),l.push(ge)}function lt(se,Me,ge){ct(se),ct(Me),ct(ge);let ke=s.length/3,Re=y.generateTopUV(n,
s,ke-3,ke-2,ke-1);ut(Re[0]),ut(Re[1]),ut(Re[2])}function $e(se,Me,ge,ke){ct(se),ct(Me),ct(ke),ct(Me),ct(ge),ct(ke);let Re=s.length/3,nt=y.generateSideWallUV(n,s,Re-6,Re-3,Re-2,Re-1);ut(nt[0]),ut(nt[1]),ut(nt[3]),ut(nt[1]),ut(nt[2]),ut(nt[3])}function ct(se){s.push(l[se*3+0]),s.push(l[se*3+1]),s.push(l[se*3+2])}function ut(se){r.push(se.x),r.push(se.y)}}}copy(e){return super.copy(e),this.parameters=
Object.assign({},e.parameters),this}toJSON(){let e=super.toJSON(),t=this.parameters.shapes,n=this.parameters.options;return CS(t,n,e)}static fromJSON(e,t){let n=[];for(let r=0,o=e.shapes.length;r<o;r++){let a=t[e.shapes[r]];n.push(a)}let s=e.options.extrudePath;return s!==void 0&&(e.options.extrudePath=new Ad[s.type]().fromJSON(s)),new i(n,e.options)}},RS={generateTopUV:function(i,e,t,n,s){let r=e[t*
3],o=e[t*3+1],a=e[n*3],l=e[n*3+1],c=e[s*3],h=e[s*3+1];return[new ve(r,o),new ve(a,l),new ve(c,h)]},generateSideWallUV:function(i,e,t,n,s,r){let o=e[t*3],a=e[t*3+1],l=e[t*3+2],c=e[n*3],h=e[n*3+1],d=e[n*3+2],u=e[s*3],f=e[s*3+1],p=e[s*3+2],v=e[r*3],m=e[r*3+1],g=e[r*3+2];return Math.abs(a-h)<Math.abs(o-c)?[new ve(o,1-l),new ve(c,1-d),new ve(u,1-p),new ve(v,1-g)]:[new ve(a,1-l),new ve(h,1-d),new ve(f,1-
p),new ve(m,1-g)]}};function CS(i,e,t){if(t.shapes=[],Array.isArray(i))for(let n=0,s=i.length;n<s;n++){let r=i[n];t.shapes.push(r.uuid)}else t.shapes.push(i.uuid);return t.options=Object.assign({},e),e.extrudePath!==void 0&&(t.options.extrudePath=e.extrudePath.toJSON()),t}var fr=class i extends yc{constructor(e=1,t=0){let n=(1+Math.sqrt(5))/2,s=[-1,n,0,1,n,0,-1,-n,0,1,-n,0,0,-1,n,0,1,n,0,-1,-n,0,1,
-n,n,0,-1,n,0,1,-n,0,-1,-n,0,1],r=[0,11,5,0,5,1,0,1,7,0,7,10,0,10,11,1,5,9,5,11,4,11,10,2,10,7,6,7,1,8,3,9,4,3,4,2,3,2,6,3,6,8,3,8,9,4,9,5,2,4,11,6,2,10,8,6,7,9,8,1];super(s,r,e,t),this.type="IcosahedronGeometry",this.parameters={radius:e,detail:t}}static fromJSON(e){return new i(e.radius,e.detail)}},Ea=class i extends Kt{constructor(e=[new ve(0,-.5),new ve(.5,0),new ve(0,.5)],t=12,n=0,s=Math.PI*2){
super(),this.type="LatheGeometry",this.parameters={points:e,segments:t,phiStart:n,phiLength:s},t=Math.floor(t),s=pt(s,0,Math.PI*2);let r=[],o=[],a=[],l=[],c=[],h=1/t,d=new D,u=new ve,f=new D,p=new D,v=new D,m=0,g=0;for(let y=0;y<=e.length-1;y++)switch(y){case 0:m=e[y+1].x-e[y].x,g=e[y+1].y-e[y].y,f.x=g*1,f.y=-m,f.z=g*0,v.copy(f),f.normalize(),l.push(f.x,f.y,f.z);break;case e.length-1:v.normalize(),
l.push(v.x,v.y,v.z);break;default:m=e[y+1].x-e[y].x,g=e[y+1].y-e[y].y,f.x=g*1,f.y=-m,f.z=g*0,p.copy(f),f.x+=v.x,f.y+=v.y,f.z+=v.z,f.normalize(),l.push(f.x,f.y,f.z),v.copy(p)}for(let y=0;y<=t;y++){let E=n+y*h*s,S=Math.sin(E),C=Math.cos(E);for(let M=0;M<=e.length-1;M++){d.x=e[M].x*S,d.y=e[M].y,d.z=e[M].x*C,o.push(d.x,d.y,d.z),u.x=y/t,u.y=M/(e.length-1),a.push(u.x,u.y);let _=l[3*M+0]*S,b=l[3*M+1],F=l[3*
M+0]*C;c.push(_,b,F)}}for(let y=0;y<t;y++)for(let E=0;E<e.length-1;E++){let S=E+y*e.length,C=S,M=S+e.length,_=S+e.length+1,b=S+1;r.push(C,M,b),r.push(_,b,M)}this.setIndex(r),this.setAttribute("position",new At(o,3)),this.setAttribute("uv",new At(a,2)),this.setAttribute("normal",new At(c,3))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(
e.points,e.segments,e.phiStart,e.phiLength)}};var Ii=class i extends Kt{constructor(e=1,t=1,n=1,s=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:n,heightSegments:s};let r=e/2,o=t/2,a=Math.floor(n),l=Math.floor(s),c=a+1,h=l+1,d=e/a,u=t/l,f=[],p=[],v=[],m=[];for(let g=0;g<h;g++){let y=g*u-o;for(let E=0;E<c;E++){let S=E*d-r;p.push(S,-y,0),v.push(0,0,1),m.push(E/a),m.push(1-g/l)}}for(let g=0;g<l;g++)for(let y=0;y<
a;y++){let E=y+c*g,S=y+c*(g+1),C=y+1+c*(g+1),M=y+1+c*g;f.push(E,S,M),f.push(S,C,M)}this.setIndex(f),this.setAttribute("position",new At(p,3)),this.setAttribute("normal",new At(v,3)),this.setAttribute("uv",new At(m,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.widthSegments,e.heightSegments)}},Ra=class i extends Kt{constructor(e=.5,t=1,n=32,s=1,r=0,o=Math.
PI*2){super(),this.type="RingGeometry",this.parameters={innerRadius:e,outerRadius:t,thetaSegments:n,phiSegments:s,thetaStart:r,thetaLength:o},n=Math.max(3,n),s=Math.max(1,s);let a=[],l=[],c=[],h=[],d=e,u=(t-e)/s,f=new D,p=new ve;for(let v=0;v<=s;v++){for(let m=0;m<=n;m++){let g=r+m/n*o;f.x=d*Math.cos(g),f.y=d*Math.sin(g),l.push(f.x,f.y,f.z),c.push(0,0,1),p.x=(f.x/t+1)/2,p.y=(f.y/t+1)/2,h.push(p.x,
p.y)}d+=u}for(let v=0;v<s;v++){let m=v*(n+1);for(let g=0;g<n;g++){let y=g+m,E=y,S=y+n+1,C=y+n+2,M=y+1;a.push(E,S,M),a.push(S,C,M)}}this.setIndex(a),this.setAttribute("position",new At(l,3)),this.setAttribute("normal",new At(c,3)),this.setAttribute("uv",new At(h,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.innerRadius,e.outerRadius,
e.thetaSegments,e.phiSegments,e.thetaStart,e.thetaLength)}};var So=class i extends Kt{constructor(e=1,t=32,n=16,s=0,r=Math.PI*2,o=0,a=Math.PI){super(),this.type="SphereGeometry",this.parameters={radius:e,widthSegments:t,heightSegments:n,phiStart:s,phiLength:r,thetaStart:o,thetaLength:a},t=Math.max(3,Math.floor(t)),n=Math.max(2,Math.floor(n));let l=Math.min(o+a,Math.PI),c=0,h=[],d=new D,u=new D,f=[],p=[],v=[],m=[];for(let g=0;g<=n;g++){let y=[],E=g/n,S=o+E*
a,C=e*Math.cos(S),M=Math.sqrt(e*e-C*C),_=0;g===0&&o===0?_=.5/t:g===n&&l===Math.PI&&(_=-.5/t);for(let b=0;b<=t;b++){let F=b/t,R=s+F*r;d.x=-M*Math.cos(R),d.y=C,d.z=M*Math.sin(R),p.push(d.x,d.y,d.z),u.copy(d).normalize(),v.push(u.x,u.y,u.z),m.push(F+_,1-E),y.push(c++)}h.push(y)}for(let g=0;g<n;g++)for(let y=0;y<t;y++){let E=h[g][y+1],S=h[g][y],C=h[g+1][y],M=h[g+1][y+1];(g!==0||o>0)&&f.push(E,S,M),(g!==
n-1||l<Math.PI)&&f.push(S,C,M)}this.setIndex(f),this.setAttribute("position",new At(p,3)),this.setAttribute("normal",new At(v,3)),this.setAttribute("uv",new At(m,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.radius,e.widthSegments,e.heightSegments,e.phiStart,e.phiLength,e.thetaStart,e.thetaLength)}};function yr(i){let e={};for(let t in i){e[t]={};for(let n in i[t]){let s=i[t][n];if(Mg(s))s.isRenderTargetTexture?(at("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][n]=null):e[t][n]=s.clone();else if(Array.isArray(s))if(Mg(s[0])){let r=[];for(let o=0,a=s.length;o<a;o++)r[o]=s[o].clone();e[t][n]=r}else e[t][n]=s.slice();else e[t][n]=s}}return e}
function Dn(i){let e={};for(let t=0;t<i.length;t++){let n=yr(i[t]);for(let s in n)e[s]=n[s]}return e}function Mg(i){return i&&(i.isColor||i.isMatrix3||i.isMatrix4||i.isVector2||i.isVector3||i.isVector4||i.isTexture||i.isQuaternion)}function PS(i){let e=[];for(let t=0;t<i.length;t++)e.push(i[t].clone());return e}function cf(i){let e=i.getRenderTarget();return e===null?i.outputColorSpace:e.isXRRenderTarget===
!0?e.texture.colorSpace:Tt.workingColorSpace}var x0={clone:yr,merge:Dn},IS=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,LS=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,ss=class extends hr{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=IS,this.fragmentShader=LS,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues=
{color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=yr(e.uniforms),this.uniformsGroups=PS(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.
wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=
this.glslVersion,t.uniforms={};for(let s in this.uniforms){let o=this.uniforms[s].value;o&&o.isTexture?t.uniforms[s]={type:"t",value:o.toJSON(e).uuid}:o&&o.isColor?t.uniforms[s]={type:"c",value:o.getHex()}:o&&o.isVector2?t.uniforms[s]={type:"v2",value:o.toArray()}:o&&o.isVector3?t.uniforms[s]={type:"v3",value:o.toArray()}:o&&o.isVector4?t.uniforms[s]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?t.
uniforms[s]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?t.uniforms[s]={type:"m4",value:o.toArray()}:t.uniforms[s]={value:o}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let n={};for(let s in this.extensions)this.extensions[s]===!0&&(n[s]=!0);return Object.keys(n).length>
0&&(t.extensions=n),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let n in e.uniforms){let s=e.uniforms[n];switch(this.uniforms[n]={},s.type){case"t":this.uniforms[n].value=t[s.value]||null;break;case"c":this.uniforms[n].value=new Et().setHex(s.value);break;case"v2":this.uniforms[n].value=new ve().fromArray(s.value);break;case"v3":this.uniforms[n].value=new D().fromArray(s.value);
break;case"v4":this.uniforms[n].value=new kt().fromArray(s.value);break;case"m3":this.uniforms[n].value=new st().fromArray(s.value);break;case"m4":this.uniforms[n].value=new Ht().fromArray(s.value);break;default:this.uniforms[n].value=s.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=
e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let n in e.extensions)this.extensions[n]=e.extensions[n];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},Mo=class extends ss{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var Ac=class extends hr{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=jg,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.
displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},Ec=class extends hr{constructor(e){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=
0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function so(i,e){return!i||i.constructor===e?i:typeof e.BYTES_PER_ELEMENT=="number"?new e(i):Array.prototype.slice.call(i)}function Jl(i){return i!==void 0&&i.inTangents!==void 0&&i.outTangents!==void 0}var Bs=class{constructor(e,t,n,s){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=s!==void 0?s:new t.constructor(n),this.sampleValues=t,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,n=this._cachedIndex,s=t[n],r=t[n-1];n:{e:{let o;t:{i:if(!(e<s)){for(let a=n+2;;){if(s===void 0){if(e<r)break i;return n=t.length,this._cachedIndex=
n,this.copySampleValue_(n-1)}if(n===a)break;if(r=s,s=t[++n],e<s)break e}o=t.length;break t}if(!(e>=r)){let a=t[1];e<a&&(n=2,r=a);for(let l=n-2;;){if(r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===l)break;if(s=r,r=t[--n-1],e>=r)break e}o=n,n=0;break t}break n}for(;n<o;){let a=n+o>>>1;e<t[a]?o=a:n=a+1}if(s=t[n],r=t[n-1],r===void 0)return this._cachedIndex=0,this.copySampleValue_(
0);if(s===void 0)return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,r,s)}return this.interpolate_(n,r,e,s)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,n=this.sampleValues,s=this.valueSize,r=e*s;for(let o=0;o!==s;++o)t[o]=n[r+o];return t}interpolate_(){throw new Error("THREE.Interpol\
ant: Call to abstract method.")}intervalChanged_(){}},Rc=class extends Bs{constructor(e,t,n,s){super(e,t,n,s),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:bd,endingEnd:bd}}intervalChanged_(e,t,n){let s=this.parameterPositions,r=e-2,o=e+1,a=s[r],l=s[o];if(a===void 0)switch(this.getSettings_().endingStart){case wd:r=e,a=2*t-n;break;case Td:
r=s.length-2,a=t+s[r]-s[r+1];break;default:r=e,a=n}if(l===void 0)switch(this.getSettings_().endingEnd){case wd:o=e,l=2*n-t;break;case Td:o=1,l=n+s[1]-s[0];break;default:o=e-1,l=t}let c=(n-t)*.5,h=this.valueSize;this._weightPrev=c/(t-a),this._weightNext=c/(l-n),this._offsetPrev=r*h,this._offsetNext=o*h}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this.
_offsetPrev,d=this._offsetNext,u=this._weightPrev,f=this._weightNext,p=(n-t)/(s-t),v=p*p,m=v*p,g=-u*m+2*u*v-u*p,y=(1+u)*m+(-1.5-2*u)*v+(-.5+u)*p+1,E=(-1-f)*m+(1.5+f)*v+.5*p,S=f*m-f*v;for(let C=0;C!==a;++C)r[C]=g*o[h+C]+y*o[c+C]+E*o[l+C]+S*o[d+C];return r}},Cc=class extends Bs{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*
a,c=l-a,h=(n-t)/(s-t),d=1-h;for(let u=0;u!==a;++u)r[u]=o[c+u]*d+o[l+u]*h;return r}},Pc=class extends Bs{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e){return this.copySampleValue_(e-1)}},Ic=class extends Bs{interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this.inTangents,d=this.outTangents;if(!h||!d){let p=(n-t)/(s-t),v=1-p;for(let m=0;m!==a;++m)
r[m]=o[c+m]*v+o[l+m]*p;return r}let u=a*2,f=e-1;for(let p=0;p!==a;++p){let v=o[c+p],m=o[l+p],g=f*u+p*2,y=d[g],E=d[g+1],S=e*u+p*2,C=h[S],M=h[S+1],_=NS(n,t,y,C,s);r[p]=y0(_,v,E,M,m)}return r}};function y0(i,e,t,n,s){let r=1-i;return r*r*r*e+3*r*r*i*t+3*r*i*i*n+i*i*i*s}function DS(i,e,t,n,s){let r=1-i;return 3*r*r*(t-e)+6*r*i*(n-t)+3*i*i*(s-n)}function NS(i,e,t,n,s){let r=(i-e)/(s-e);for(let o=0;o<8;o++){
let a=y0(r,e,t,n,s)-i;if(Math.abs(a)<1e-10)break;let l=DS(r,e,t,n,s);if(Math.abs(l)<1e-10)break;r=Math.max(0,Math.min(1,r-a/l))}return r}var li=class{constructor(e,t,n,s){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=so(t,this.TimeBufferType),this.
values=so(n,this.ValueBufferType),this.setInterpolation(s||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,n;if(t.toJSON!==this.toJSON)n=t.toJSON(e);else{n={name:e.name,times:so(e.times,Array),values:so(e.values,Array)};let s=e.getInterpolation();s!==e.DefaultInterpolation&&(n.interpolation=s),Jl(e.settings)&&(n.settings={inTangents:so(e.settings.inTangents,Array),outTangents:so(e.
settings.outTangents,Array)})}return n.type=e.ValueTypeName,n}InterpolantFactoryMethodDiscrete(e){return new Pc(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new Cc(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new Rc(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new Ic(this.times,
this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case ra:t=this.InterpolantFactoryMethodDiscrete;break;case dc:t=this.InterpolantFactoryMethodLinear;break;case nc:t=this.InterpolantFactoryMethodSmooth;break;case Md:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){
let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(n);return at("KeyframeTrack:",n),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return ra;case this.
InterpolantFactoryMethodLinear:return dc;case this.InterpolantFactoryMethodSmooth:return nc;case this.InterpolantFactoryMethodBezier:return Md}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let n=0,s=t.length;n!==s;++n)t[n]+=e;Jl(this.settings)&&(bg(this.settings.inTangents,e),bg(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.
times;for(let n=0,s=t.length;n!==s;++n)t[n]*=e;Jl(this.settings)&&(wg(this.settings.inTangents,e),wg(this.settings.outTangents,e))}return this}trim(e,t){let n=this.times,s=n.length,r=0,o=s-1;for(;r!==s&&n[r]<e;)++r;for(;o!==-1&&n[o]>t;)--o;if(++o,r!==0||o!==s){r>=o&&(o=Math.max(o,1),r=o-1);let a=this.getValueSize();this.times=n.slice(r,o),this.values=this.values.slice(r*a,o*a)}return this}validate(){
let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(ot("KeyframeTrack: Invalid value size in track.",this),e=!1);let n=this.times,s=this.values,r=n.length;r===0&&(ot("KeyframeTrack: Track is empty.",this),e=!1);let o=null;for(let a=0;a!==r;a++){let l=n[a];if(typeof l=="number"&&isNaN(l)){ot("KeyframeTrack: Time is not a valid number.",this,a,l),e=!1;break}if(o!==null&&o>l){ot("KeyframeTrack: Out \
of order keys.",this,a,l,o),e=!1;break}o=l}if(s!==void 0&&bv(s))for(let a=0,l=s.length;a!==l;++a){let c=s[a];if(isNaN(c)){ot("KeyframeTrack: Value is not a valid number.",this,a,c),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),n=this.getValueSize(),s=this.getInterpolation()===nc,r=e.length-1,o=1;for(let a=1;a<r;++a){let l=!1,c=e[a],h=e[a+1];if(c!==h&&(a!==1||c!==e[0]))
if(s)l=!0;else{let d=a*n,u=d-n,f=d+n;for(let p=0;p!==n;++p){let v=t[d+p];if(v!==t[u+p]||v!==t[f+p]){l=!0;break}}}if(l){if(a!==o){e[o]=e[a];let d=a*n,u=o*n;for(let f=0;f!==n;++f)t[u+f]=t[d+f]}++o}}if(r>0){e[o]=e[r];for(let a=r*n,l=o*n,c=0;c!==n;++c)t[l+c]=t[a+c];++o}return o!==e.length?(this.times=e.slice(0,o),this.values=t.slice(0,o*n)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),
t=this.values.slice(),n=this.constructor,s=new n(this.name,e,t);return s.createInterpolant=this.createInterpolant,Jl(this.settings)&&(s.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),s}};function bg(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]+=e}function wg(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]*=e}li.prototype.ValueTypeName="";li.prototype.
TimeBufferType=Float32Array;li.prototype.ValueBufferType=Float32Array;li.prototype.DefaultInterpolation=dc;var ks=class extends li{constructor(e,t,n){super(e,t,n)}};ks.prototype.ValueTypeName="bool";ks.prototype.ValueBufferType=Array;ks.prototype.DefaultInterpolation=ra;ks.prototype.InterpolantFactoryMethodLinear=void 0;ks.prototype.InterpolantFactoryMethodSmooth=void 0;var Lc=class extends li{constructor(e,t,n,s){
super(e,t,n,s)}};Lc.prototype.ValueTypeName="color";var Dc=class extends li{constructor(e,t,n,s){super(e,t,n,s)}};Dc.prototype.ValueTypeName="number";var Nc=class extends Bs{constructor(e,t,n,s){super(e,t,n,s)}interpolate_(e,t,n,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(n-t)/(s-t),c=e*a;for(let h=c+a;c!==h;c+=4)Gn.slerpFlat(r,0,o,c-a,o,c,l);return r}},Ca=class extends li{constructor(e,t,n,s){
super(e,t,n,s)}InterpolantFactoryMethodLinear(e){return new Nc(this.times,this.values,this.getValueSize(),e)}};Ca.prototype.ValueTypeName="quaternion";Ca.prototype.InterpolantFactoryMethodSmooth=void 0;var zs=class extends li{constructor(e,t,n){super(e,t,n)}};zs.prototype.ValueTypeName="string";zs.prototype.ValueBufferType=Array;zs.prototype.DefaultInterpolation=ra;zs.prototype.InterpolantFactoryMethodLinear=
void 0;zs.prototype.InterpolantFactoryMethodSmooth=void 0;var Fc=class extends li{constructor(e,t,n,s){super(e,t,n,s)}};Fc.prototype.ValueTypeName="vector";var Uc=class{constructor(e,t,n){let s=this,r=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=n,this._abortController=null,this.itemStart=function(h){a++,r===!1&&s.onStart!==void 0&&s.onStart(h,o,a),r=!0},this.itemEnd=function(h){o++,s.onProgress!==void 0&&s.onProgress(h,o,a),o===a&&(r=!1,s.onLoad!==void 0&&s.onLoad())},this.itemError=function(h){s.onError!==void 0&&
s.onError(h)},this.resolveURL=function(h){return h=h.normalize("NFC"),l?l(h):h},this.setURLModifier=function(h){return l=h,this},this.addHandler=function(h,d){return c.push(h,d),this},this.removeHandler=function(h){let d=c.indexOf(h);return d!==-1&&c.splice(d,2),this},this.getHandler=function(h){for(let d=0,u=c.length;d<u;d+=2){let f=c[d],p=c[d+1];if(f.global&&(f.lastIndex=0),f.test(h))return p}return null},
this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},v0=new Uc,Oc=class{constructor(e){this.manager=e!==void 0?e:v0,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="au\
to",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let n=this;return new Promise(function(s,r){n.load(e,s,t,r)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=
e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};Oc.DEFAULT_MATERIAL_NAME="__DEFAULT";var jl=new D,Ql=new Gn,Ki=new D,Pa=class extends ts{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new Ht,this.projectionMatrix=new Ht,this.projectionMatrixInverse=new Ht,this.coordinateSystem=gi,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.
copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(jl,Ql,Ki),Ki.x===1&&Ki.y===1&&Ki.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(jl,
Ql,Ki.set(1,1,1)).invert()}updateWorldMatrix(e,t,n=!1){let s=super.updateWorldMatrix(e,t,n);return this.matrixWorld.decompose(jl,Ql,Ki),Ki.x===1&&Ki.y===1&&Ki.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(jl,Ql,Ki.set(1,1,1)).invert(),s}clone(){return new this.constructor().copy(this)}},Us=new D,Tg=new ve,Ag=new ve,Vn=class extends Pa{constructor(e=50,t=1,n=.1,s=2e3){
super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=n,this.far=s,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign(
{},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=po*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(ta*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return po*2*Math.atan(Math.tan(ta*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){
return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,n){Us.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(Us.x,Us.y).multiplyScalar(-e/Us.z),Us.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(Us.x,Us.y).multiplyScalar(-e/Us.z)}getViewSize(e,t){return this.getViewBounds(e,Tg,Ag),t.subVectors(Ag,Tg)}setViewOffset(e,t,n,s,r,o){this.aspect=e/t,this.view===null&&
(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(
ta*.5*this.fov)/this.zoom,n=2*t,s=this.aspect*n,r=-.5*s,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,c=o.fullHeight;r+=o.offsetX*s/l,t-=o.offsetY*n/c,s*=o.width/l,n*=o.height/c}let a=this.filmOffset;a!==0&&(r+=e*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(r,r+s,t,t-n,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.
projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var bo=class extends Pa{constructor(e=-1,t=1,n=1,s=-1,r=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=n,this.bottom=s,this.near=r,this.far=o,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,
this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,n,s,r,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.
view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,s=(this.top+this.bottom)/2,r=n-e,o=n+e,a=s+t,l=s-t;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,h=(this.top-this.bottom)/this.view.fullHeight/this.
zoom;r+=c*this.view.offsetX,o=r+c*this.view.width,a-=h*this.view.offsetY,l=a-h*this.view.height}this.projectionMatrix.makeOrthographic(r,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.
top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}};var Ia=class extends Kt{constructor(){super(),this.isInstancedBufferGeometry=!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(e){return super.copy(e),this.instanceCount=e.instanceCount,this}toJSON(){let e=super.toJSON();return e.instanceCount=this.instanceCount,e.isInstancedBufferGeometry=!0,e}};var ro=-90,oo=1,wo=class extends ts{constructor(e,t,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let s=new Vn(ro,oo,e,t);s.layers=this.layers,this.add(s);let r=new Vn(ro,oo,e,t);r.layers=this.layers,this.add(r);let o=new Vn(ro,oo,e,t);o.layers=this.layers,this.add(o);let a=new Vn(ro,oo,e,t);a.layers=this.layers,this.add(a);let l=new Vn(ro,
oo,e,t);l.layers=this.layers,this.add(l);let c=new Vn(ro,oo,e,t);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[n,s,r,o,a,l]=t;for(let c of t)this.remove(c);if(e===gi)n.up.set(0,1,0),n.lookAt(1,0,0),s.up.set(0,1,0),s.lookAt(-1,0,0),r.up.set(0,0,-1),r.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.
set(0,1,0),l.lookAt(0,0,-1);else if(e===la)n.up.set(0,-1,0),n.lookAt(-1,0,0),s.up.set(0,-1,0),s.lookAt(1,0,0),r.up.set(0,0,1),r.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let c of t)this.add(c),c.updateMatrixWorld()}update(e,t){
this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:s}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[r,o,a,l,c,h]=this.children,d=e.getRenderTarget(),u=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),p=e.xr.enabled;e.xr.enabled=!1;let v=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=
!1;let m=!1;e.isWebGLRenderer===!0?m=e.state.buffers.depth.getReversed():m=e.reversedDepthBuffer,e.setRenderTarget(n,0,s),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,r),e.setRenderTarget(n,1,s),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(n,2,s),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,a),e.setRenderTarget(n,3,s),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(
n,4,s),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),n.texture.mipmapsAutoUpdate=v,e.setRenderTarget(n,5,s),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,h),e.setRenderTarget(d,u,f),e.xr.enabled=p,n.texture.needsPMREMUpdate=!0}},Bc=class extends Vn{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var hf="\\[\\]\\.:\\/",FS=new RegExp("["+hf+"]","g"),uf="[^"+hf+"]",US="[^"+hf.replace("\\.","")+"]",OS=/((?:WC+[\/:])*)/.source.replace("WC",uf),BS=/(WCOD+)?/.source.replace("WCOD",US),kS=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",uf),zS=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",uf),VS=new RegExp("^"+OS+BS+kS+zS+"$"),GS=["material","materials","bones","map"],ec=["__proto__","constructor","p\
rototype"],Pd=class{constructor(e,t,n){let s=n||Zt.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,s)}getValue(e,t){this.bind();let n=this._targetGroup.nCachedObjects_,s=this._bindings[n];s!==void 0&&s.getValue(e,t)}setValue(e,t){let n=this._bindings;for(let s=this._targetGroup.nCachedObjects_,r=n.length;s!==r;++s)n[s].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.
nCachedObjects_,n=e.length;t!==n;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].unbind()}},Zt=class i{constructor(e,t,n){this.path=t,this.parsedPath=n||i.parseTrackName(t),this.node=i.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,n){
return e&&e.isAnimationObjectGroup?new i.Composite(e,t,n):new i(e,t,n)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(FS,"")}static parseTrackName(e){let t=VS.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let n={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},s=n.nodeName&&n.nodeName.lastIndexOf(".");if(s!==
void 0&&s!==-1){let r=n.nodeName.substring(s+1);GS.indexOf(r)!==-1&&(n.nodeName=n.nodeName.substring(0,s),n.objectName=r)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return n}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let n=e.skeleton.getBoneByName(
t);if(n!==void 0)return n}if(e.children){let n=function(r){for(let o=0;o<r.length;o++){let a=r[o];if(a.name===t||a.uuid===t)return a;let l=n(a.children);if(l)return l}return null},s=n(e.children);if(s)return s}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let n=this.resolvedProperty;for(let s=0,r=n.
length;s!==r;++s)e[t++]=n[s]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.
propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==r;++s)n[s]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let n=this.resolvedProperty;for(let s=0,r=n.length;s!==
r;++s)n[s]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=
!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.
setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,n=t.objectName,s=t.propertyName,r=t.propertyIndex;if(e||(e=i.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){at("PropertyBinding: No target node found for track: "+this.path+".");return}if(ec.includes(n)||ec.includes(t.objectIndex)||ec.includes(s)||ec.includes(
r)){ot("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let c=t.objectIndex;switch(n){case"materials":if(!e.material){ot("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){ot("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}
e=e.material.materials;break;case"bones":if(!e.skeleton){ot("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let h=0;h<e.length;h++)if(e[h].name===c){c=h;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){ot("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){ot("\
PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[n]===void 0){ot("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[n]}if(c!==void 0){if(e[c]===void 0){ot("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[c]}}let o=e[s];if(o===void 0){
let c=t.nodeName;ot("PropertyBinding: Trying to update property for track: "+c+"."+s+" but it wasn't found.",e);return}let a=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?a=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(r!==void 0){if(s==="morphTargetInfluences"){if(!e.geometry){ot("PropertyBinding: Can not bi\
nd to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){ot("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[r]!==void 0&&(r=e.morphTargetDictionary[r])}if(o[r]===void 0){ot("PropertyBinding: Trying to update property index for track: "+this.path+
" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=r}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=s;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){
this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};Zt.Composite=Pd;Zt.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};Zt.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};Zt.prototype.GetterByBindingType=[Zt.prototype._getValue_direct,Zt.prototype._getValue_array,Zt.prototype._getValue_arrayElement,Zt.prototype.
_getValue_toArray];Zt.prototype.SetterByBindingTypeAndVersioning=[[Zt.prototype._setValue_direct,Zt.prototype._setValue_direct_setNeedsUpdate,Zt.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[Zt.prototype._setValue_array,Zt.prototype._setValue_array_setNeedsUpdate,Zt.prototype._setValue_array_setMatrixWorldNeedsUpdate],[Zt.prototype._setValue_arrayElement,Zt.prototype._setValue_arrayElement_setNeedsUpdate,
Zt.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[Zt.prototype._setValue_fromArray,Zt.prototype._setValue_fromArray_setNeedsUpdate,Zt.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var gE=new Float32Array(1);var Id=class{static{this.prototype.isMatrix2=!0}constructor(e,t,n,s){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,n,s)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let n=0;n<4;n++)this.elements[n]=e[n+t];return this}set(e,t,n,s){let r=this.elements;return r[0]=e,r[2]=t,r[1]=n,r[3]=s,this}};var Eg=new D,tc=new D,ao=new D,lo=new D,Sd=new D,HS=new D,WS=new D,La=class{constructor(e=new D,t=new D){this.start=e,this.end=t}set(e,t){return this.start.copy(e),this.end.copy(t),this}copy(e){return this.start.copy(e.start),this.end.copy(e.end),this}getCenter(e){return e.addVectors(this.start,this.end).multiplyScalar(.5)}delta(e){return e.subVectors(this.end,this.start)}distanceSq(){return this.
start.distanceToSquared(this.end)}distance(){return this.start.distanceTo(this.end)}at(e,t){return this.delta(t).multiplyScalar(e).add(this.start)}closestPointToPointParameter(e,t){Eg.subVectors(e,this.start),tc.subVectors(this.end,this.start);let n=tc.dot(tc);if(n===0)return 0;let r=tc.dot(Eg)/n;return t&&(r=pt(r,0,1)),r}closestPointToPoint(e,t,n){let s=this.closestPointToPointParameter(e,t);return this.
delta(n).multiplyScalar(s).add(this.start)}distanceSqToLine3(e,t=HS,n=WS){let s=10000000000000001e-32,r,o,a=this.start,l=e.start,c=this.end,h=e.end;ao.subVectors(c,a),lo.subVectors(h,l),Sd.subVectors(a,l);let d=ao.dot(ao),u=lo.dot(lo),f=lo.dot(Sd);if(d<=s&&u<=s)return t.copy(a),n.copy(l),t.distanceToSquared(n);if(d<=s)r=0,o=f/u,o=pt(o,0,1);else{let p=ao.dot(Sd);if(u<=s)o=0,r=pt(-p/d,0,1);else{let v=ao.
dot(lo),m=d*u-v*v;m!==0?r=pt((v*f-p*u)/m,0,1):r=0,o=(v*r+f)/u,o<0?(o=0,r=pt(-p/d,0,1)):o>1&&(o=1,r=pt((v-p)/d,0,1))}}return t.copy(a).addScaledVector(ao,r),n.copy(l).addScaledVector(lo,o),t.distanceToSquared(n)}applyMatrix4(e){return this.start.applyMatrix4(e),this.end.applyMatrix4(e),this}equals(e){return e.start.equals(this.start)&&e.end.equals(this.end)}clone(){return new this.constructor().copy(
this)}};function df(i,e,t,n){let s=XS(n);switch(t){case jd:return i*e;case ef:return i*e/s.components*s.byteLength;case Hc:return i*e/s.components*s.byteLength;case Hs:return i*e*2/s.components*s.byteLength;case Wc:return i*e*2/s.components*s.byteLength;case Qd:return i*e*3/s.components*s.byteLength;case Ni:return i*e*4/s.components*s.byteLength;case Xc:return i*e*4/s.components*s.byteLength;case Ua:case Oa:
return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case Ba:case ka:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case Yc:case Zc:return Math.max(i,16)*Math.max(e,8)/4;case qc:case $c:return Math.max(i,8)*Math.max(e,8)/2;case Kc:case Jc:case Qc:case eh:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case jc:case za:case th:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case nh:return Math.floor(
(i+3)/4)*Math.floor((e+3)/4)*16;case ih:return Math.floor((i+4)/5)*Math.floor((e+3)/4)*16;case sh:return Math.floor((i+4)/5)*Math.floor((e+4)/5)*16;case rh:return Math.floor((i+5)/6)*Math.floor((e+4)/5)*16;case oh:return Math.floor((i+5)/6)*Math.floor((e+5)/6)*16;case ah:return Math.floor((i+7)/8)*Math.floor((e+4)/5)*16;case lh:return Math.floor((i+7)/8)*Math.floor((e+5)/6)*16;case ch:return Math.
floor((i+7)/8)*Math.floor((e+7)/8)*16;case hh:return Math.floor((i+9)/10)*Math.floor((e+4)/5)*16;case uh:return Math.floor((i+9)/10)*Math.floor((e+5)/6)*16;case dh:return Math.floor((i+9)/10)*Math.floor((e+7)/8)*16;case fh:return Math.floor((i+9)/10)*Math.floor((e+9)/10)*16;case ph:return Math.floor((i+11)/12)*Math.floor((e+9)/10)*16;case mh:return Math.floor((i+11)/12)*Math.floor((e+11)/12)*16;case gh:case _h:case xh:
return Math.ceil(i/4)*Math.ceil(e/4)*16;case yh:case vh:return Math.ceil(i/4)*Math.ceil(e/4)*8;case Va:case Sh:return Math.ceil(i/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function XS(i){switch(i){case ci:case $d:return{byteLength:1,components:1};case Eo:case Zd:case Di:return{byteLength:2,components:1};case Vc:case Gc:return{byteLength:2,components:4};case Li:case zc:case $n:
return{byteLength:4,components:1};case Kd:case Jd:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${i}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?at("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function G0(){let i=null,e=!1,t=null,n=null;function s(r,o){n=i.requestAnimationFrame(s),t(r,o)}return{start:function(){e!==!0&&t!==null&&i!==null&&(n=i.requestAnimationFrame(s),e=!0)},stop:function(){i!==null&&i.cancelAnimationFrame(n),e=!1},setAnimationLoop:function(r){t=r},setContext:function(r){i=r}}}function jS(i){let e=new WeakMap;function t(l,c){let h=l.array,d=l.usage,u=h.byteLength,f=i.createBuffer();
i.bindBuffer(c,f),i.bufferData(c,h,d),l.onUploadCallback();let p;if(h instanceof Float32Array)p=i.FLOAT;else if(typeof Float16Array<"u"&&h instanceof Float16Array)p=i.HALF_FLOAT;else if(h instanceof Uint16Array)p=i.UNSIGNED_SHORT;else if(h instanceof Int16Array)p=i.SHORT;else if(h instanceof Uint32Array)p=i.UNSIGNED_INT;else if(h instanceof Int32Array)p=i.INT;else if(h instanceof Int8Array)p=i.BYTE;else if(h instanceof
Uint8Array)p=i.UNSIGNED_BYTE;else if(h instanceof Uint8ClampedArray)p=i.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+h);return{buffer:f,type:p,bytesPerElement:h.BYTES_PER_ELEMENT,version:l.version,size:u}}function n(l,c,h){let d=c.array,u=c.updateRanges;if(i.bindBuffer(h,l),u.length===0)i.bufferSubData(h,0,d);else{u.sort(s);let f=0;for(let p=1;p<u.length;p++){
let v=u[f],m=u[p];m.start<=v.start+v.count+1?v.count=Math.max(v.count,m.start+m.count-v.start):(++f,u[f]=m)}u.length=f+1;for(let p=0,v=u.length;p<v;p++){let m=u[p];i.bufferSubData(h,m.start*d.BYTES_PER_ELEMENT,d,m.start,m.count)}c.clearUpdateRanges()}c.onUploadCallback()}function s(l,c){return l.start-c.start}function r(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function o(l){l.
isInterleavedBufferAttribute&&(l=l.data);let c=e.get(l);c&&(i.deleteBuffer(c.buffer),e.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let d=e.get(l);(!d||d.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let h=e.get(l);if(h===void 0)e.set(l,t(l,c));else if(h.version<l.version){if(h.size!==
l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(h.buffer,l,c),h.version=l.version}}return{get:r,remove:o,update:a}}var QS=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,eM=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,tM=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,nM=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,iM=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,sM=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,rM=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,oM=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,aM=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,lM=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,cM=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,hM=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,uM=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,dM=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,fM=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,pM=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,mM=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,gM=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,_M=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,xM=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,yM=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,vM=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,SM=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,MM=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,bM=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,wM=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,TM=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,AM=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,EM=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,RM="gl_FragColor = linearToOutputTexel( gl_FragColor );",CM=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,PM=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,IM=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,LM=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,DM=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,NM=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,FM=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,UM=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,OM=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,BM=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,kM=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,zM=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,VM=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,GM=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,HM=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,WM=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,XM=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,qM=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,YM=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,$M=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,ZM=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,KM=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,JM=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,jM=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,QM=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,eb=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,tb=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,nb=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,ib=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,sb=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,rb=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,ob=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,ab=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,lb=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,cb=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,hb=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,ub=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,db=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,fb=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,pb=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,mb=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,gb=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,_b=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,xb=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,yb=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,vb=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,Sb=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,Mb=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,bb=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,wb=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,Tb=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,Ab=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,Eb=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,Rb=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,Cb=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,Pb=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,Ib=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,Lb=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,Db=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,Nb=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,Fb=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,Ub=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,Ob=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,Bb=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,kb=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,zb=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,Vb=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,Gb=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,Hb=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,Wb=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,Xb=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,qb=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,Yb=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,$b=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,Zb=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,Kb=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,Jb=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,jb=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,Qb=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,ew=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,tw=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,nw=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,iw=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,sw=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,rw=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,ow=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,aw=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,lw=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,cw=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,hw=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,uw=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,dw=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,fw=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,pw=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,mw=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,gw=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,_w=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,xw=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,yw=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,vw=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Sw=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Mw=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,bw=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,ww=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Tw=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Aw=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,Ew=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,Rw=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Cw=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,Pw=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,Iw=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,vt={alphahash_fragment:QS,alphahash_pars_fragment:eM,alphamap_fragment:tM,alphamap_pars_fragment:nM,alphatest_fragment:iM,alphatest_pars_fragment:sM,aomap_fragment:rM,aomap_pars_fragment:oM,batching_pars_vertex:aM,batching_vertex:lM,begin_vertex:cM,beginnormal_vertex:hM,bsdfs:uM,iridescence_fragment:dM,bumpmap_pars_fragment:fM,clipping_planes_fragment:pM,clipping_planes_pars_fragment:mM,clipping_planes_pars_vertex:gM,
clipping_planes_vertex:_M,color_fragment:xM,color_pars_fragment:yM,color_pars_vertex:vM,color_vertex:SM,common:MM,defaultnormal_vertex:bM,displacementmap_pars_vertex:wM,displacementmap_vertex:TM,emissivemap_fragment:AM,emissivemap_pars_fragment:EM,colorspace_fragment:RM,colorspace_pars_fragment:CM,envmap_fragment:PM,envmap_common_pars_fragment:IM,envmap_pars_fragment:LM,envmap_pars_vertex:DM,envmap_physical_pars_fragment:WM,
envmap_vertex:NM,fog_vertex:FM,fog_pars_vertex:UM,fog_fragment:OM,fog_pars_fragment:BM,gradientmap_pars_fragment:kM,lightmap_pars_fragment:zM,lights_lambert_fragment:VM,lights_lambert_pars_fragment:GM,lights_pars_begin:HM,lights_toon_fragment:XM,lights_toon_pars_fragment:qM,lights_phong_fragment:YM,lights_phong_pars_fragment:$M,lights_physical_fragment:ZM,lights_physical_pars_fragment:KM,lights_fragment_begin:JM,
lights_fragment_maps:jM,lights_fragment_end:QM,lightprobes_pars_fragment:eb,logdepthbuf_fragment:tb,logdepthbuf_pars_fragment:nb,logdepthbuf_pars_vertex:ib,logdepthbuf_vertex:sb,map_fragment:rb,map_pars_fragment:ob,map_particle_fragment:ab,map_particle_pars_fragment:lb,metalnessmap_fragment:cb,metalnessmap_pars_fragment:hb,morphinstance_vertex:ub,morphcolor_vertex:db,morphnormal_vertex:fb,morphtarget_pars_vertex:pb,
morphtarget_vertex:mb,normal_fragment_begin:gb,normal_fragment_maps:_b,normal_pars_fragment:xb,normal_pars_vertex:yb,normal_vertex:vb,normalmap_pars_fragment:Sb,clearcoat_normal_fragment_begin:Mb,clearcoat_normal_fragment_maps:bb,clearcoat_pars_fragment:wb,iridescence_pars_fragment:Tb,opaque_fragment:Ab,packing:Eb,premultiplied_alpha_fragment:Rb,project_vertex:Cb,dithering_fragment:Pb,dithering_pars_fragment:Ib,
roughnessmap_fragment:Lb,roughnessmap_pars_fragment:Db,shadowmap_pars_fragment:Nb,shadowmap_pars_vertex:Fb,shadowmap_vertex:Ub,shadowmask_pars_fragment:Ob,skinbase_vertex:Bb,skinning_pars_vertex:kb,skinning_vertex:zb,skinnormal_vertex:Vb,specularmap_fragment:Gb,specularmap_pars_fragment:Hb,tonemapping_fragment:Wb,tonemapping_pars_fragment:Xb,transmission_fragment:qb,transmission_pars_fragment:Yb,uv_pars_fragment:$b,
uv_pars_vertex:Zb,uv_vertex:Kb,worldpos_vertex:Jb,background_vert:jb,background_frag:Qb,backgroundCube_vert:ew,backgroundCube_frag:tw,cube_vert:nw,cube_frag:iw,depth_vert:sw,depth_frag:rw,distance_vert:ow,distance_frag:aw,equirect_vert:lw,equirect_frag:cw,linedashed_vert:hw,linedashed_frag:uw,meshbasic_vert:dw,meshbasic_frag:fw,meshlambert_vert:pw,meshlambert_frag:mw,meshmatcap_vert:gw,meshmatcap_frag:_w,
meshnormal_vert:xw,meshnormal_frag:yw,meshphong_vert:vw,meshphong_frag:Sw,meshphysical_vert:Mw,meshphysical_frag:bw,meshtoon_vert:ww,meshtoon_frag:Tw,points_vert:Aw,points_frag:Ew,shadow_vert:Rw,shadow_frag:Cw,sprite_vert:Pw,sprite_frag:Iw},Ya=class extends Wn{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let n={width:e,height:e,depth:1},s=[n,n,n,n,n,n];this.texture=new fa(s),
this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},s=new is(5,5,5),r=new ss({name:"CubemapFromEquirect",uniforms:yr(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:Xn,blending:pr});r.uniforms.tEquirect.value=t;let o=new yn(s,r),a=t.minFilter;return t.minFilter===gr&&(t.minFilter=En),new wo(1,10,this).update(e,o),t.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(e,t=!0,n=!0,s=!0){let r=e.getRenderTarget();
for(let o=0;o<6;o++)e.setRenderTarget(this,o),e.clear(t,n,s);e.setRenderTarget(r)}},wh=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new wo(1,10,null),this._boxMesh=new yn(new is(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let n;return e.mapping===Ms||e.mapping===Gs?(this._cubemapMaterial===null&&(this._cubemapMaterial=M0(this._name)),
n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=S0(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=e,this.render(t,0,n),t}render(e,t,n){let s=this._boxMesh,r=this._cubeCamera;s.material=n,r.renderTarget=e,r.activeMipmapLevel=t;let o=e.width>>t;e.viewport.set(0,0,o,o),r.update(this._renderer,
s),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=M0(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=S0(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this.
_equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function Th(i,e,t){return new Ya(i,{minFilter:gr,generateMipmaps:e,type:Di,colorSpace:oa,depthBuffer:t})}function Co(i,e,t){return new ss({name:i,uniforms:e,vertexShader:vt.cube_vert,fragmentShader:t,
side:Xn,blending:pr,depthTest:!1,depthWrite:!1})}function S0(i){return Co(i+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function M0(i){return Co(i+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var Lw=256,b0=256,Dw=512,mf=class{constructor(e){this._cubeMapGenerator=new wh(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,n=null){let s=t*9-1,r=(s<0?Math.max(s+1,0):Math.pow(2,s))/64,o=Math.min(Math.max(Wa(6/r),16),Lw),a=Math.min(2*o,b0),l=2/a,c=2/o,h=Math.max(Math.sqrt(Math.max(r*r-c*c/3-l*l/6,0)),.25*c);n!==null&&n.width!==o&&(n.dispose(),n=null),n===
null&&(n=Th(o,!1,!1),n.texture.minFilter=En);let d=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=Nw());let u=this._blurMaterial.uniforms;return u.envMap.value=d.texture,u.falloff.value=-.5/(h*h),u.level.value=Math.log2(d.width/a),u.sourceSize.value=a,u.radius.value=o>16?Math.ceil(4*h/l):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==
null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,s=e.mapping===Ms||e.mapping===Gs?t[0].width||t[0].image.width:t.width/8,r=Math.min(Math.max(Wa(s),b0),Dw);return this._sourceTarget!==null&&this._sourceTarget.width!==r&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===
null&&(this._sourceTarget=Th(r,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function Nw(){return Co("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var Oe={common:{diffuse:{value:new Et(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new st},alphaMap:{value:null},alphaMapTransform:{value:new st},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new st}},envmap:{envMap:{value:null},envMapRotation:{value:new st},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{
value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new st}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new st}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new st},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new st},normalScale:{value:new ve(1,1)}},displacementmap:{displacementMap:{
value:null},displacementMapTransform:{value:new st},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new st}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new st}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new st}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},
fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new Et(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},
directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},
spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},
rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new Et(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new st},alphaTest:{
value:0},uvTransform:{value:new st}},sprite:{diffuse:{value:new Et(16777215)},opacity:{value:1},center:{value:new ve(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new st},alphaMap:{value:null},alphaMapTransform:{value:new st},alphaTest:{value:0}}},ls={basic:{uniforms:Dn([Oe.common,Oe.specularmap,Oe.envmap,Oe.aomap,Oe.lightmap,Oe.fog]),vertexShader:vt.meshbasic_vert,fragmentShader:vt.
meshbasic_frag},lambert:{uniforms:Dn([Oe.common,Oe.specularmap,Oe.envmap,Oe.aomap,Oe.lightmap,Oe.emissivemap,Oe.bumpmap,Oe.normalmap,Oe.displacementmap,Oe.fog,Oe.lights,{emissive:{value:new Et(0)},envMapIntensity:{value:1}}]),vertexShader:vt.meshlambert_vert,fragmentShader:vt.meshlambert_frag},phong:{uniforms:Dn([Oe.common,Oe.specularmap,Oe.envmap,Oe.aomap,Oe.lightmap,Oe.emissivemap,Oe.bumpmap,Oe.
normalmap,Oe.displacementmap,Oe.fog,Oe.lights,{emissive:{value:new Et(0)},specular:{value:new Et(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:vt.meshphong_vert,fragmentShader:vt.meshphong_frag},standard:{uniforms:Dn([Oe.common,Oe.envmap,Oe.aomap,Oe.lightmap,Oe.emissivemap,Oe.bumpmap,Oe.normalmap,Oe.displacementmap,Oe.roughnessmap,Oe.metalnessmap,Oe.fog,Oe.lights,{emissive:{
value:new Et(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:vt.meshphysical_vert,fragmentShader:vt.meshphysical_frag},toon:{uniforms:Dn([Oe.common,Oe.aomap,Oe.lightmap,Oe.emissivemap,Oe.bumpmap,Oe.normalmap,Oe.displacementmap,Oe.gradientmap,Oe.fog,Oe.lights,{emissive:{value:new Et(0)}}]),vertexShader:vt.meshtoon_vert,fragmentShader:vt.meshtoon_frag},matcap:{uniforms:Dn(
[Oe.common,Oe.bumpmap,Oe.normalmap,Oe.displacementmap,Oe.fog,{matcap:{value:null}}]),vertexShader:vt.meshmatcap_vert,fragmentShader:vt.meshmatcap_frag},points:{uniforms:Dn([Oe.points,Oe.fog]),vertexShader:vt.points_vert,fragmentShader:vt.points_frag},dashed:{uniforms:Dn([Oe.common,Oe.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:vt.linedashed_vert,fragmentShader:vt.linedashed_frag},
depth:{uniforms:Dn([Oe.common,Oe.displacementmap]),vertexShader:vt.depth_vert,fragmentShader:vt.depth_frag},normal:{uniforms:Dn([Oe.common,Oe.bumpmap,Oe.normalmap,Oe.displacementmap,{opacity:{value:1}}]),vertexShader:vt.meshnormal_vert,fragmentShader:vt.meshnormal_frag},sprite:{uniforms:Dn([Oe.sprite,Oe.fog]),vertexShader:vt.sprite_vert,fragmentShader:vt.sprite_frag},background:{uniforms:{uvTransform:{
value:new st},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:vt.background_vert,fragmentShader:vt.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new st}},vertexShader:vt.backgroundCube_vert,fragmentShader:vt.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{
value:1}},vertexShader:vt.cube_vert,fragmentShader:vt.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:vt.equirect_vert,fragmentShader:vt.equirect_frag},distance:{uniforms:Dn([Oe.common,Oe.displacementmap,{referencePosition:{value:new D},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:vt.distance_vert,fragmentShader:vt.distance_frag},shadow:{uniforms:Dn([Oe.lights,
Oe.fog,{color:{value:new Et(0)},opacity:{value:1}}]),vertexShader:vt.shadow_vert,fragmentShader:vt.shadow_frag}};ls.physical={uniforms:Dn([ls.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new st},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new st},clearcoatNormalScale:{value:new ve(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{
value:null},clearcoatRoughnessMapTransform:{value:new st},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new st},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new st},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},
iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new st},sheen:{value:0},sheenColor:{value:new Et(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new st},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new st},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new st},transmissionSamplerSize:{
value:new ve},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new st},attenuationDistance:{value:0},attenuationColor:{value:new Et(0)},specularColor:{value:new Et(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new st},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new st},
anisotropyVector:{value:new ve},anisotropyMap:{value:null},anisotropyMapTransform:{value:new st}}]),vertexShader:vt.meshphysical_vert,fragmentShader:vt.meshphysical_frag};var Mh={r:0,b:0,g:0},Fw=new Ht,H0=new st;H0.set(-1,0,0,0,1,0,0,0,1);function Uw(i,e,t,n,s,r){let o=new Et(0),a=s===!0?0:1,l,c,h=null,d=0,u=null,f=new WeakMap,p=null;function v(C){let M=C.isScene===!0?C.background:null;if(M&&M.isTexture){
let _=M.mapping;(_===Ms||_===Gs||_===Na||_===Fa)&&C.backgroundBlurriness>0&&M.isPMREMTexture===!1?M=m(C):M=e.get(M)}return M}function m(C){let M=C.background,_=f.get(C);_===void 0&&(_={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){_.texture.removeEventListener("dispose",_.onTextureDispose),_.texture=null,_.renderTarget.dispose(),_.renderTarget=null}},f.set(C,_));
let b=C.backgroundBlurriness;if(_.texture!==M||_.version!==M.pmremVersion||_.blurriness!==b){let F=M.image;if(!(F&&(M.isCubeTexture===!0?F.length===6&&F.includes(void 0)===!1:F.height>0)))return null;p===null&&(p=new mf(i)),_.renderTarget=p.fromTexture(M,b,_.renderTarget),_.texture!==M&&(_.texture!==null&&_.texture.removeEventListener("dispose",_.onTextureDispose),M.addEventListener("dispose",_.onTextureDispose),
_.texture=M),_.version=M.pmremVersion,_.blurriness=b}return _.renderTarget.texture}function g(C){let M=!1,_=v(C);_===null?E(o,a):_&&_.isColor&&(E(_,1),M=!0);let b=i.xr.getEnvironmentBlendMode();b==="additive"?t.buffers.color.setClear(0,0,0,1,r):b==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,r),(i.autoClear||M)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),
i.clear(i.autoClearColor,i.autoClearDepth,i.autoClearStencil))}function y(C,M){let _=v(M);_&&_.isCubeTexture?(c===void 0&&(c=new yn(new is(1,1,1),new ss({name:"BackgroundCubeMaterial",uniforms:yr(ls.backgroundCube.uniforms),vertexShader:ls.backgroundCube.vertexShader,fragmentShader:ls.backgroundCube.fragmentShader,side:Xn,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute(
"normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(b,F,R){this.matrixWorld.copyPosition(R.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(c)),c.material.uniforms.envMap.value=_,c.material.uniforms.backgroundBlurriness.value=M.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=M.backgroundIntensity,
c.material.uniforms.backgroundRotation.value.setFromMatrix4(Fw.makeRotationFromEuler(M.backgroundRotation)).transpose(),_.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(H0),c.material.toneMapped=Tt.getTransfer(_.colorSpace)!==Ft,(h!==_||d!==_.version||u!==i.toneMapping)&&(c.material.needsUpdate=!0,h=_,d=_.version,u=i.toneMapping),c.layers.enableAll(),C.unshift(
c,c.geometry,c.material,0,0,null)):_&&_.isTexture&&(l===void 0&&(l=new yn(new Ii(2,2),new ss({name:"BackgroundMaterial",uniforms:yr(ls.background.uniforms),vertexShader:ls.background.vertexShader,fragmentShader:ls.background.fragmentShader,side:Vs,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.
uniforms.t2D.value}}),n.update(l)),l.material.uniforms.t2D.value=_,l.material.uniforms.backgroundIntensity.value=M.backgroundIntensity,l.material.toneMapped=Tt.getTransfer(_.colorSpace)!==Ft,_.matrixAutoUpdate===!0&&_.updateMatrix(),l.material.uniforms.uvTransform.value.copy(_.matrix),(h!==_||d!==_.version||u!==i.toneMapping)&&(l.material.needsUpdate=!0,h=_,d=_.version,u=i.toneMapping),l.layers.enableAll(),
C.unshift(l,l.geometry,l.material,0,0,null))}function E(C,M){C.getRGB(Mh,cf(i)),t.buffers.color.setClear(Mh.r,Mh.g,Mh.b,M,r)}function S(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,p!==null&&(p.dispose(),p=null)}return{getClearColor:function(){return o},setClearColor:function(C,M=1){o.set(C),a=M,E(
o,a)},getClearAlpha:function(){return a},setClearAlpha:function(C){a=C,E(o,a)},render:g,addToRenderList:y,dispose:S}}function Ow(i,e){let t=i.getParameter(i.MAX_VERTEX_ATTRIBS),n={},s=u(null),r=s,o=!1;function a(L,k,U,z,V){let Y=!1,G=d(L,z,U,k);r!==G&&(r=G,c(r.object)),Y=f(L,z,U,V),Y&&p(L,z,U,V),V!==null&&e.update(V,i.ELEMENT_ARRAY_BUFFER),(Y||o)&&(o=!1,S(L,k,U,z),V!==null&&i.bindBuffer(i.ELEMENT_ARRAY_BUFFER,
e.get(V).buffer))}function l(){return i.createVertexArray()}function c(L){return i.bindVertexArray(L)}function h(L){return i.deleteVertexArray(L)}function d(L,k,U,z){let V=z.wireframe===!0,Y=n[k.id];Y===void 0&&(Y={},n[k.id]=Y);let G=L.isInstancedMesh===!0?L.id:0,ie=Y[G];ie===void 0&&(ie={},Y[G]=ie);let Z=ie[U.id];Z===void 0&&(Z={},ie[U.id]=Z);let Q=Z[V];return Q===void 0&&(Q=u(l()),Z[V]=Q),Q}function u(L){
let k=[],U=[],z=[];for(let V=0;V<t;V++)k[V]=0,U[V]=0,z[V]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:k,enabledAttributes:U,attributeDivisors:z,object:L,attributes:{},index:null}}function f(L,k,U,z){let V=r.attributes,Y=k.attributes,G=0,ie=U.getAttributes();for(let Z in ie)if(ie[Z].location>=0){let he=V[Z],ue=Y[Z];if(ue===void 0&&(Z==="instanceMatrix"&&L.instanceMatrix&&(ue=L.instanceMatrix),
Z==="instanceColor"&&L.instanceColor&&(ue=L.instanceColor)),he===void 0||he.attribute!==ue||ue&&he.data!==ue.data)return!0;G++}return r.attributesNum!==G||r.index!==z}function p(L,k,U,z){let V={},Y=k.attributes,G=0,ie=U.getAttributes();for(let Z in ie)if(ie[Z].location>=0){let he=Y[Z];he===void 0&&(Z==="instanceMatrix"&&L.instanceMatrix&&(he=L.instanceMatrix),Z==="instanceColor"&&L.instanceColor&&
(he=L.instanceColor));let ue={};ue.attribute=he,he&&he.data&&(ue.data=he.data),V[Z]=ue,G++}r.attributes=V,r.attributesNum=G,r.index=z}function v(){let L=r.newAttributes;for(let k=0,U=L.length;k<U;k++)L[k]=0}function m(L){g(L,0)}function g(L,k){let U=r.newAttributes,z=r.enabledAttributes,V=r.attributeDivisors;U[L]=1,z[L]===0&&(i.enableVertexAttribArray(L),z[L]=1),V[L]!==k&&(i.vertexAttribDivisor(L,
k),V[L]=k)}function y(){let L=r.newAttributes,k=r.enabledAttributes;for(let U=0,z=k.length;U<z;U++)k[U]!==L[U]&&(i.disableVertexAttribArray(U),k[U]=0)}function E(L,k,U,z,V,Y,G){G===!0?i.vertexAttribIPointer(L,k,U,V,Y):i.vertexAttribPointer(L,k,U,z,V,Y)}function S(L,k,U,z){v();let V=z.attributes,Y=U.getAttributes(),G=k.defaultAttributeValues;for(let ie in Y){let Z=Y[ie];if(Z.location>=0){let Q=V[ie];
if(Q===void 0&&(ie==="instanceMatrix"&&L.instanceMatrix&&(Q=L.instanceMatrix),ie==="instanceColor"&&L.instanceColor&&(Q=L.instanceColor)),Q!==void 0){let he=Q.normalized,ue=Q.itemSize,fe=e.get(Q);if(fe===void 0)continue;let j=fe.buffer,_e=fe.type,Se=fe.bytesPerElement,Pe=_e===i.INT||_e===i.UNSIGNED_INT||Q.gpuType===zc;if(Q.isInterleavedBufferAttribute){let be=Q.data,He=be.isInterleavedBuffer===!0?
be.stride:be.itemSize,lt=Q.offset;if(be.isInstancedInterleavedBuffer||be.isInstancedBufferAttribute){for(let $e=0;$e<Z.locationSize;$e++)g(Z.location+$e,be.meshPerAttribute);L.isInstancedMesh!==!0&&z._maxInstanceCount===void 0&&(z._maxInstanceCount=be.meshPerAttribute*be.count)}else for(let $e=0;$e<Z.locationSize;$e++)m(Z.location+$e);i.bindBuffer(i.ARRAY_BUFFER,j);for(let $e=0;$e<Z.locationSize;$e++)
E(Z.location+$e,ue/Z.locationSize,_e,he,He*Se,(lt+ue/Z.locationSize*$e)*Se,Pe)}else{if(Q.isInstancedBufferAttribute){for(let be=0;be<Z.locationSize;be++)g(Z.location+be,Q.meshPerAttribute);L.isInstancedMesh!==!0&&z._maxInstanceCount===void 0&&(z._maxInstanceCount=Q.meshPerAttribute*Q.count)}else for(let be=0;be<Z.locationSize;be++)m(Z.location+be);i.bindBuffer(i.ARRAY_BUFFER,j);for(let be=0;be<Z.locationSize;be++)
E(Z.location+be,ue/Z.locationSize,_e,he,ue*Se,ue/Z.locationSize*be*Se,Pe)}}else if(G!==void 0){let he=G[ie];if(he!==void 0)switch(he.length){case 2:i.vertexAttrib2fv(Z.location,he);break;case 3:i.vertexAttrib3fv(Z.location,he);break;case 4:i.vertexAttrib4fv(Z.location,he);break;default:i.vertexAttrib1fv(Z.location,he)}}}}y()}function C(){F();for(let L in n){let k=n[L];for(let U in k){let z=k[U];for(let V in z){
let Y=z[V];for(let G in Y)h(Y[G].object),delete Y[G];delete z[V]}}delete n[L]}}function M(L){if(n[L.id]===void 0)return;let k=n[L.id];for(let U in k){let z=k[U];for(let V in z){let Y=z[V];for(let G in Y)h(Y[G].object),delete Y[G];delete z[V]}}delete n[L.id]}function _(L){for(let k in n){let U=n[k];for(let z in U){let V=U[z];if(V[L.id]===void 0)continue;let Y=V[L.id];for(let G in Y)h(Y[G].object),delete Y[G];
delete V[L.id]}}}function b(L){for(let k in n){let U=n[k],z=L.isInstancedMesh===!0?L.id:0,V=U[z];if(V!==void 0){for(let Y in V){let G=V[Y];for(let ie in G)h(G[ie].object),delete G[ie];delete V[Y]}delete U[z],Object.keys(U).length===0&&delete n[k]}}}function F(){R(),o=!0,r!==s&&(r=s,c(r.object))}function R(){s.geometry=null,s.program=null,s.wireframe=!1}return{setup:a,reset:F,resetDefaultState:R,dispose:C,
releaseStatesOfGeometry:M,releaseStatesOfObject:b,releaseStatesOfProgram:_,initAttributes:v,enableAttribute:m,disableUnusedAttributes:y}}function Bw(i,e,t){let n;function s(l){n=l}function r(l,c){i.drawArrays(n,l,c),t.update(c,n,1)}function o(l,c,h){h!==0&&(i.drawArraysInstanced(n,l,c,h),t.update(c,n,h))}function a(l,c,h){if(h===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,l,0,c,0,h);
let u=0;for(let f=0;f<h;f++)u+=c[f];t.update(u,n,1)}this.setMode=s,this.render=r,this.renderInstances=o,this.renderMultiDraw=a}function kw(i,e,t,n){let s;function r(){if(s!==void 0)return s;if(e.has("EXT_texture_filter_anisotropic")===!0){let _=e.get("EXT_texture_filter_anisotropic");s=i.getParameter(_.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else s=0;return s}function o(_){return!(_!==Ni&&n.convert(_)!==i.
getParameter(i.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(_){let b=_===Di&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(_!==ci&&_!==$n&&!b&&n.convert(_)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_TYPE))}function l(_){if(_==="highp"){if(i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.HIGH_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.HIGH_FLOAT).
precision>0)return"highp";_="mediump"}return _==="mediump"&&i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.MEDIUM_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=t.precision!==void 0?t.precision:"highp",h=l(c);h!==c&&(at("WebGLRenderer:",c,"not supported, using",h,"instead."),c=h);let d=t.reversedDepthBuffer===!0&&e.has("EXT_clip_co\
ntrol"),u=t.logarithmicDepthBuffer===!0&&d===!1;t.reversedDepthBuffer===!0&&d===!1&&at("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&d===!0&&at("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=i.getParameter(i.MAX_TEXTURE_IMAGE_UNITS),
p=i.getParameter(i.MAX_VERTEX_TEXTURE_IMAGE_UNITS),v=i.getParameter(i.MAX_TEXTURE_SIZE),m=i.getParameter(i.MAX_CUBE_MAP_TEXTURE_SIZE),g=i.getParameter(i.MAX_VERTEX_ATTRIBS),y=i.getParameter(i.MAX_VERTEX_UNIFORM_VECTORS),E=i.getParameter(i.MAX_VARYING_VECTORS),S=i.getParameter(i.MAX_FRAGMENT_UNIFORM_VECTORS),C=i.getParameter(i.MAX_SAMPLES),M=i.getParameter(i.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:r,
getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:u,reversedDepthBuffer:d,maxTextures:f,maxVertexTextures:p,maxTextureSize:v,maxCubemapSize:m,maxAttributes:g,maxVertexUniforms:y,maxVaryings:E,maxFragmentUniforms:S,maxSamples:C,samples:M}}function zw(i){let e=this,t=null,n=0,s=!1,r=!1,o=new zn,a=new st,l={value:null,needsUpdate:!1};this.uniform=l,this.
numPlanes=0,this.numIntersection=0,this.init=function(d,u){let f=d.length!==0||u||n!==0||s;return s=u,n=d.length,f},this.beginShadows=function(){r=!0,h(null)},this.endShadows=function(){r=!1},this.setGlobalState=function(d,u){t=h(d,u,0)},this.setState=function(d,u,f){let p=d.clippingPlanes,v=d.clipIntersection,m=d.clipShadows,g=i.get(d);if(!s||p===null||p.length===0||r&&!m)r?h(null):c();else{let y=r?
0:n,E=y*4,S=g.clippingState||null;l.value=S,S=h(p,u,E,f);for(let C=0;C!==E;++C)S[C]=t[C];g.clippingState=S,this.numIntersection=v?this.numPlanes:0,this.numPlanes+=y}};function c(){l.value!==t&&(l.value=t,l.needsUpdate=n>0),e.numPlanes=n,e.numIntersection=0}function h(d,u,f,p){let v=d!==null?d.length:0,m=null;if(v!==0){if(m=l.value,p!==!0||m===null){let g=f+v*4,y=u.matrixWorldInverse;a.getNormalMatrix(
y),(m===null||m.length<g)&&(m=new Float32Array(g));for(let E=0,S=f;E!==v;++E,S+=4)o.copy(d[E]).applyMatrix4(y,a),o.normal.toArray(m,S),m[S+3]=o.constant}l.value=m,l.needsUpdate=!0}return e.numPlanes=v,e.numIntersection=0,m}}var w0=256,Vw=3,Gw=20,W0=256,X0=16,Hw=3,Ww=new D,Xw=new Et,Ah=class i{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new wh(e,"\
PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,n=.1,s=100,r={}){let{size:o=256,position:a=Ww}=r,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),h=this._getSourceTarget(!0);t>0&&(h.texture.mipmapsAutoUpdate=!1);let d=l.autoClear,u=l.autoClearColor,f=l.autoClearDepth,p=l.autoClearStencil,v=e.background;l.autoClear=!0,l.autoClearColor=
!0,l.autoClearDepth=!0,l.autoClearStencil=!0,v===null&&(e.background=l.getClearColor(Xw));let m=new wo(n,s,h);return m.position.copy(a),m.update(l,e),l.autoClear=d,l.autoClearColor=u,l.autoClearDepth=f,l.autoClearStencil=p,e.background=v,t>0&&(h.texture.mipmapsAutoUpdate=!0,this._blur(c,t)),this._applyPMREM(c),c}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this.
_fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.
dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(w0,Wa(e))}_fromTexture(e,t){e.mapping===Ms||e.mapping===Gs?this._setSize(e.image.length===0?w0:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let n=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),
this._applyPMREM(n),n}_allocateTarget(){let e=this._cubeSize,t=Th(e,!1,!1),n=Math.log2(e)-Vw;for(let s=0;s<=n;s++)t.texture.mipmaps.push({width:e>>s,height:e>>s});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==t||e&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=Th(t,!0,e)),this.
_sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=qw(),this._integrationMaterial=Yw());let t=this._cubeSize,n=e.texture.mipmaps.length-1,s=this._ggxMaterial.uniforms;s.envMap.value=this._sourceTarget.texture;let r=this._integrationMaterial.uniforms;r.envMap.value=this._sourceTarget.texture,r.sourceLod.value=Math.log2(t/X0);for(let o=0;o<=n;o++){let a=i.lodToRoughness(o,n);if(o>
n-Hw)r.roughness.value=a,this._cubeMapGenerator.render(e,o,this._integrationMaterial);else{let l=a>0?Math.log2(t)+.5*Math.log2(6/(W0*Math.pow(a,4)))+.5:0;s.roughness.value=a,s.lodBias.value=l,this._cubeMapGenerator.render(e,o,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=$w());let n=this._blurMaterial,s=n.uniforms,r=this._sourceTarget;s.sigma.value=Math.min(t,Math.
PI)/Math.SQRT2,s.envMap.value=r.texture,this._cubeMapGenerator.render(e,0,n),s.envMap.value=e.texture,this._cubeMapGenerator.render(r,0,n)}};function qw(){return Co("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${W0}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function Yw(){return Co("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:X0}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function $w(){return Co("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${Gw}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function Zw(i){let e=new WeakMap,t=new WeakMap,n=null;function s(u,f=!1){return u==null?null:f?o(u):r(u)}function r(u){if(u&&u.isTexture){let f=u.mapping;if(f===Na||f===Fa)if(e.has(u)){let p=e.get(u).texture;return a(p,u.mapping)}else{let p=u.image;if(p&&p.height>0){let v=new Ya(p.height);return v.fromEquirectangularTexture(i,u),e.set(u,v),u.addEventListener("dispose",c),a(v.texture,u.mapping)}else
return null}}return u}function o(u){if(u&&u.isTexture&&u.isPMREMTexture!==!0){let f=u.mapping,p=f===Na||f===Fa,v=f===Ms||f===Gs;if(p||v){let m=t.get(u),g=m!==void 0?m.texture.pmremVersion:0;if(u.isRenderTargetTexture&&u.pmremVersion!==g)return n===null&&(n=new Ah(i)),m=p?n.fromEquirectangular(u,m):n.fromCubemap(u,m),m.texture.pmremVersion=u.pmremVersion,t.set(u,m),m.texture;if(m!==void 0)return m.
texture;{let y=u.image;return p&&y&&y.height>0||v&&y&&l(y)?(n===null&&(n=new Ah(i)),m=p?n.fromEquirectangular(u):n.fromCubemap(u),m.texture.pmremVersion=u.pmremVersion,t.set(u,m),u.addEventListener("dispose",h),m.texture):null}}}return u}function a(u,f){return f===Na?u.mapping=Ms:f===Fa&&(u.mapping=Gs),u}function l(u){let f=0,p=6;for(let v=0;v<p;v++)u[v]!==void 0&&f++;return f===p}function c(u){let f=u.
target;f.removeEventListener("dispose",c);let p=e.get(f);p!==void 0&&(e.delete(f),p.dispose())}function h(u){let f=u.target;f.removeEventListener("dispose",h);let p=t.get(f);p!==void 0&&(t.delete(f),p.dispose())}function d(){e=new WeakMap,t=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:s,dispose:d}}function Kw(i){let e={};function t(n){if(e[n]!==void 0)return e[n];let s=i.getExtension(n);return e[n]=
s,s}return{has:function(n){return t(n)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(n){let s=t(n);return s===null&&ji("WebGLRenderer: "+n+" extension not supported."),s}}}function Jw(i,e,t,n){let s={},r=new WeakMap,
o=new FinalizationRegistry(p=>delete s[p]);function a(p){l(p.target)}function l(p){p.index!==null&&e.remove(p.index);for(let m in p.attributes)e.remove(p.attributes[m]);p.removeEventListener("dispose",a),delete s[p.id],o.unregister(p);let v=r.get(p);v&&(e.remove(v),r.delete(p)),n.releaseStatesOfGeometry(p),p.isInstancedBufferGeometry===!0&&delete p._maxInstanceCount,t.memory.geometries--}function c(p,v){
return s[v.id]!==void 0||(v.addEventListener("dispose",a),s[v.id]=new WeakRef(v),o.register(v,v.id,v),t.memory.geometries++),v}function h(p){let v=p.attributes;for(let m in v)e.update(v[m],i.ARRAY_BUFFER)}function d(p){let v=p.index,m=p.attributes.position,g=0;if(m===void 0)return;let y=v!==null?v.count:m.count-1,E=m.count>=65535?cr:lr,S=new E(Math.ceil(y/3)*6,1),C=S.array;if(v!==null){let _=v.array;
g=v.version;for(let b=0,F=0;b<y;b+=3){let R=_[b+0],L=_[b+1],k=_[b+2];C[F++]=R,C[F++]=L,C[F++]=L,C[F++]=k,C[F++]=k,C[F++]=R}}else{g=m.version;for(let _=0,b=0;_<y;_+=3){let F=_+0,R=_+1,L=_+2;C[b++]=F,C[b++]=R,C[b++]=R,C[b++]=L,C[b++]=L,C[b++]=F}}S.version=g;let M=r.get(p);M&&e.remove(M),r.set(p,S)}function u(p){let v=r.get(p);if(v){let m=p.index;m!==null&&v.version<m.version&&d(p)}else d(p);return r.
get(p)}function f(){for(let p in s){let v=s[p].deref();v!==void 0&&l(v)}}return{get:c,update:h,getWireframeAttribute:u,dispose:f}}function jw(i,e,t){let n;function s(d){n=d}let r,o;function a(d){r=d.type,o=d.bytesPerElement}function l(d,u){i.drawElements(n,u,r,d*o),t.update(u,n,1)}function c(d,u,f){f!==0&&(i.drawElementsInstanced(n,u,r,d*o,f),t.update(u,n,f))}function h(d,u,f){if(f===0)return;e.get(
"WEBGL_multi_draw").multiDrawElementsWEBGL(n,u,0,r,d,0,f);let v=0;for(let m=0;m<f;m++)v+=u[m];t.update(v,n,1)}this.setMode=s,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=h}function Qw(i){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function n(r,o,a){switch(t.calls++,o){case i.TRIANGLES:t.triangles+=a*(r/3);break;case i.LINES:t.lines+=
a*(r/2);break;case i.LINE_STRIP:t.lines+=a*(r-1);break;case i.LINE_LOOP:t.lines+=a*r;break;case i.POINTS:t.points+=a*r;break;default:ot("WebGLInfo: Unknown draw mode:",o);break}}function s(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:s,update:n}}function e1(i,e,t){let n=new WeakMap,s=new kt;function r(o,a,l){let c=o.morphTargetInfluences,
h=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,d=h!==void 0?h.length:0,u=n.get(a);if(u===void 0||u.count!==d){let F=function(){_.dispose(),n.delete(a),a.removeEventListener("dispose",F)};u!==void 0&&u.texture.dispose();let f=a.morphAttributes.position!==void 0,p=a.morphAttributes.normal!==void 0,v=a.morphAttributes.color!==void 0,m=a.morphAttributes.position||[],g=a.
morphAttributes.normal||[],y=a.morphAttributes.color||[],E=0;f===!0&&(E=1),p===!0&&(E=2),v===!0&&(E=3);let S=a.attributes.position.count*E,C=1;S>e.maxTextureSize&&(C=Math.ceil(S/e.maxTextureSize),S=e.maxTextureSize);let M=new Float32Array(S*C*4*d),_=new ha(M,S,C,d);_.type=$n,_.needsUpdate=!0;let b=E*4;for(let R=0;R<d;R++){let L=m[R],k=g[R],U=y[R],z=S*C*4*R;for(let V=0;V<L.count;V++){let Y=V*b;f===
!0&&(s.fromBufferAttribute(L,V),M[z+Y+0]=s.x,M[z+Y+1]=s.y,M[z+Y+2]=s.z,M[z+Y+3]=0),p===!0&&(s.fromBufferAttribute(k,V),M[z+Y+4]=s.x,M[z+Y+5]=s.y,M[z+Y+6]=s.z,M[z+Y+7]=0),v===!0&&(s.fromBufferAttribute(U,V),M[z+Y+8]=s.x,M[z+Y+9]=s.y,M[z+Y+10]=s.z,M[z+Y+11]=U.itemSize===4?s.w:1)}}u={count:d,texture:_,size:new ve(S,C)},n.set(a,u),a.addEventListener("dispose",F)}if(o.isInstancedMesh===!0&&o.morphTexture!==
null)l.getUniforms().setValue(i,"morphTexture",o.morphTexture,t);else{let f=0;for(let v=0;v<c.length;v++)f+=c[v];let p=a.morphTargetsRelative?1:1-f;l.getUniforms().setValue(i,"morphTargetBaseInfluence",p),l.getUniforms().setValue(i,"morphTargetInfluences",c)}l.getUniforms().setValue(i,"morphTargetsTexture",u.texture,t),l.getUniforms().setValue(i,"morphTargetsTextureSize",u.size)}return{update:r}}function t1(i,e,t,n,s){
let r=new WeakMap;function o(c){let h=s.render.frame,d=c.geometry,u=e.get(c,d);if(r.get(u)!==h&&(e.update(u),r.set(u,h)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),r.get(c)!==h&&(t.update(c.instanceMatrix,i.ARRAY_BUFFER),c.instanceColor!==null&&t.update(c.instanceColor,i.ARRAY_BUFFER),r.set(c,h))),c.isSkinnedMesh){let f=c.skeleton;r.get(f)!==h&&(f.update(),
r.set(f,h))}return u}function a(){r=new WeakMap}function l(c){let h=c.target;h.removeEventListener("dispose",l),n.releaseStatesOfObject(h),t.remove(h.instanceMatrix),h.instanceColor!==null&&t.remove(h.instanceColor)}return{update:o,dispose:a}}var n1={[kd]:"LINEAR_TONE_MAPPING",[zd]:"REINHARD_TONE_MAPPING",[Vd]:"CINEON_TONE_MAPPING",[Gd]:"ACES_FILMIC_TONE_MAPPING",[Wd]:"AGX_TONE_MAPPING",[Xd]:"NEUT\
RAL_TONE_MAPPING",[Hd]:"CUSTOM_TONE_MAPPING"};function i1(i,e,t,n,s,r){let o=new Wn(e,t,{type:i,depthBuffer:s,stencilBuffer:r,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,h=new Kt;h.setAttribute("position",new At([-1,3,0,-1,-1,0,3,-1,0],3)),h.setAttribute("uv",new At([0,2,0,0,2,0],2));let d=new Mo(
{uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),u=new yn(h,d),f=new bo(-1,1,1,-1,0,1),p=null,v=null,m=!1,g,y=null,E=[],S=!1,C=performance.now();this.setSize=function(M,_){o.setSize(M,_),a!==null&&a.setSize(M,_),l!==null&&l.setSize(M,_);for(let b=0;b<E.length;b++){let F=E[b];F.setSize&&F.setSize(M,_)}},this.setEffects=function(M){E=M,S=E.length>0&&E[0].isRenderPass===!0;let _=o.width,b=o.height;E.length>0&&a===
null&&(a=new Wn(_,b,{type:Di,depthBuffer:!1,stencilBuffer:!1}),l=new Wn(_,b,{type:Di,depthBuffer:!1,stencilBuffer:!1}));let F=s===!0&&E.some(R=>R.needsDepthTexture===!0);F!==(o.depthTexture!==null)&&(F===!0&&c===null&&(c=new Ci(_,b),r===!0&&(c.format=os,c.type=_r)),o.dispose(),o.depthTexture=F?c:null,o.resolveDepthBuffer=F,o.storeMultisampledDepthBuffer=F);for(let R=0;R<E.length;R++){let L=E[R];L.
setSize&&L.setSize(_,b),F&&L.needsDepthTexture===!0&&L.setDepthTexture&&L.setDepthTexture(c)}},this.begin=function(M,_){if(m||M.toneMapping===rs&&E.length===0)return!1;if(y=_,_!==null){let b=_.width,F=_.height;(o.width!==b||o.height!==F)&&this.setSize(b,F)}return S===!1&&M.setRenderTarget(o),g=M.toneMapping,M.toneMapping=rs,!0},this.hasRenderPass=function(){return S},this.end=function(M){M.toneMapping=
g,m=!0;let _=performance.now(),b=(_-C)/1e3;C=_;let F=o,R=a;for(let L=0;L<E.length;L++){let k=E[L];k.enabled!==!1&&(k.render(M,R,F,b),k.needsSwap!==!1&&(F=R,R=R===a?l:a))}if(p!==M.outputColorSpace||v!==M.toneMapping){p=M.outputColorSpace,v=M.toneMapping,d.defines={},Tt.getTransfer(p)===Ft&&(d.defines.SRGB_TRANSFER="");let L=n1[v];L&&(d.defines[L]=""),d.needsUpdate=!0}d.uniforms.tDiffuse.value=F.texture,
M.setRenderTarget(y),M.render(u,f),y=null,m=!1},this.isCompositing=function(){return m},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),h.dispose(),d.dispose()}}var q0=new Hn,Y0=new Ci(1,1),$0=new ma(1),Z0=new ha,K0=new mc,J0=new fa,T0=[],A0=[],E0=new Float32Array(16),R0=new Float32Array(9),C0=new Float32Array(4);function Po(i,e,t){let n=i[0];if(n<=
0||n>0)return i;let s=e*t,r=T0[s];if(r===void 0&&(r=new Float32Array(s),T0[s]=r),e!==0){n.toArray(r,0);for(let o=1,a=0;o!==e;++o)a+=t,i[o].toArray(r,a)}return r}function vn(i,e){if(i.length!==e.length)return!1;for(let t=0,n=i.length;t<n;t++)if(i[t]!==e[t])return!1;return!0}function Sn(i,e){for(let t=0,n=e.length;t<n;t++)i[t]=e[t]}function Rh(i,e){let t=A0[e];t===void 0&&(t=new Int32Array(e),A0[e]=
t);for(let n=0;n!==e;++n)t[n]=i.allocateTextureUnit();return t}function s1(i,e){let t=this.cache;t[0]!==e&&(i.uniform1f(this.addr,e),t[0]=e)}function r1(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(vn(t,e))return;i.uniform2fv(this.addr,e),Sn(t,e)}}function o1(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||
t[2]!==e.z)&&(i.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(i.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(vn(t,e))return;i.uniform3fv(this.addr,e),Sn(t,e)}}function a1(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=
e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(vn(t,e))return;i.uniform4fv(this.addr,e),Sn(t,e)}}function l1(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(vn(t,e))return;i.uniformMatrix2fv(this.addr,!1,e),Sn(t,e)}else{if(vn(t,n))return;C0.set(n),i.uniformMatrix2fv(this.addr,!1,C0),Sn(t,n)}}function c1(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(vn(t,e))return;i.uniformMatrix3fv(this.addr,
!1,e),Sn(t,e)}else{if(vn(t,n))return;R0.set(n),i.uniformMatrix3fv(this.addr,!1,R0),Sn(t,n)}}function h1(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(vn(t,e))return;i.uniformMatrix4fv(this.addr,!1,e),Sn(t,e)}else{if(vn(t,n))return;E0.set(n),i.uniformMatrix4fv(this.addr,!1,E0),Sn(t,n)}}function u1(i,e){let t=this.cache;e=Number(e),t[0]!==e&&(i.uniform1i(this.addr,e),t[0]=e)}function d1(i,e){
let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(vn(t,e))return;i.uniform2iv(this.addr,e),Sn(t,e)}}function f1(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(vn(t,e))return;i.uniform3iv(this.addr,e),Sn(t,e)}}function p1(i,e){let t=this.
cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(vn(t,e))return;i.uniform4iv(this.addr,e),Sn(t,e)}}function m1(i,e){let t=this.cache;t[0]!==e&&(i.uniform1ui(this.addr,e),t[0]=e)}function g1(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2ui(this.addr,e.x,e.y),t[0]=
e.x,t[1]=e.y);else{if(vn(t,e))return;i.uniform2uiv(this.addr,e),Sn(t,e)}}function _1(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(vn(t,e))return;i.uniform3uiv(this.addr,e),Sn(t,e)}}function x1(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4ui(this.
addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(vn(t,e))return;i.uniform4uiv(this.addr,e),Sn(t,e)}}function Ch(i){return i.version===0&&(i.compareFunction=sf,i.needsUpdate=!0),i}function y1(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s);let r;this.type===i.SAMPLER_2D_SHADOW?r=Ch(Y0):r=q0,t.setTexture2D(e||r,s)}function v1(i,e,t){let n=this.
cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s),t.setTexture3D(e||K0,s)}function S1(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s);let r;this.type===i.SAMPLER_CUBE_SHADOW?r=Ch($0):r=J0,t.setTextureCube(e||r,s)}function M1(i,e,t){let n=this.cache,s=t.allocateTextureUnit();n[0]!==s&&(i.uniform1i(this.addr,s),n[0]=s),t.setTexture2DArray(
e||Z0,s)}function b1(i){switch(i){case 5126:return s1;case 35664:return r1;case 35665:return o1;case 35666:return a1;case 35674:return l1;case 35675:return c1;case 35676:return h1;case 5124:case 35670:return u1;case 35667:case 35671:return d1;case 35668:case 35672:return f1;case 35669:case 35673:return p1;case 5125:return m1;case 36294:return g1;case 36295:return _1;case 36296:return x1;case 35678:case 36198:case 36298:case 36306:case 35682:
return y1;case 35679:case 36299:case 36307:return v1;case 35680:case 36300:case 36308:case 36293:return S1;case 36289:case 36303:case 36311:case 36292:return M1}}function w1(i,e){i.uniform1fv(this.addr,e)}function T1(i,e){let t=Po(e,this.size,2);i.uniform2fv(this.addr,t)}function A1(i,e){let t=Po(e,this.size,3);i.uniform3fv(this.addr,t)}function E1(i,e){let t=Po(e,this.size,4);i.uniform4fv(this.addr,
t)}function R1(i,e){let t=Po(e,this.size,4);i.uniformMatrix2fv(this.addr,!1,t)}function C1(i,e){let t=Po(e,this.size,9);i.uniformMatrix3fv(this.addr,!1,t)}function P1(i,e){let t=Po(e,this.size,16);i.uniformMatrix4fv(this.addr,!1,t)}function I1(i,e){i.uniform1iv(this.addr,e)}function L1(i,e){i.uniform2iv(this.addr,e)}function D1(i,e){i.uniform3iv(this.addr,e)}function N1(i,e){i.uniform4iv(this.addr,
e)}function F1(i,e){i.uniform1uiv(this.addr,e)}function U1(i,e){i.uniform2uiv(this.addr,e)}function O1(i,e){i.uniform3uiv(this.addr,e)}function B1(i,e){i.uniform4uiv(this.addr,e)}function k1(i,e,t){let n=this.cache,s=e.length,r=Rh(t,s);vn(n,r)||(i.uniform1iv(this.addr,r),Sn(n,r));let o;this.type===i.SAMPLER_2D_SHADOW?o=Ch(Y0):o=q0;for(let a=0;a!==s;++a)t.setTexture2D(e[a]||o,r[a])}function z1(i,e,t){
let n=this.cache,s=e.length,r=Rh(t,s);vn(n,r)||(i.uniform1iv(this.addr,r),Sn(n,r));for(let o=0;o!==s;++o)t.setTexture3D(e[o]||K0,r[o])}function V1(i,e,t){let n=this.cache,s=e.length,r=Rh(t,s);vn(n,r)||(i.uniform1iv(this.addr,r),Sn(n,r));let o;this.type===i.SAMPLER_CUBE_SHADOW?o=Ch($0):o=J0;for(let a=0;a!==s;++a)t.setTextureCube(e[a]||o,r[a])}function G1(i,e,t){let n=this.cache,s=e.length,r=Rh(t,s);
vn(n,r)||(i.uniform1iv(this.addr,r),Sn(n,r));for(let o=0;o!==s;++o)t.setTexture2DArray(e[o]||Z0,r[o])}function H1(i){switch(i){case 5126:return w1;case 35664:return T1;case 35665:return A1;case 35666:return E1;case 35674:return R1;case 35675:return C1;case 35676:return P1;case 5124:case 35670:return I1;case 35667:case 35671:return L1;case 35668:case 35672:return D1;case 35669:case 35673:return N1;case 5125:
return F1;case 36294:return U1;case 36295:return O1;case 36296:return B1;case 35678:case 36198:case 36298:case 36306:case 35682:return k1;case 35679:case 36299:case 36307:return z1;case 35680:case 36300:case 36308:case 36293:return V1;case 36289:case 36303:case 36311:case 36292:return G1}}var gf=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.setValue=b1(t.type)}},
_f=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=H1(t.type)}},xf=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,n){let s=this.seq;for(let r=0,o=s.length;r!==o;++r){let a=s[r];a.setValue(e,t[a.id],n)}}},ff=/(\w+)(\])?(\[|\.)?/g;function P0(i,e){i.seq.push(e),i.map[e.id]=e}function W1(i,e,t){let n=i.name,s=n.length;for(ff.
lastIndex=0;;){let r=ff.exec(n),o=ff.lastIndex,a=r[1],l=r[2]==="]",c=r[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===s){P0(t,c===void 0?new gf(a,i,e):new _f(a,i,e));break}else{let d=t.map[a];d===void 0&&(d=new xf(a),P0(t,d)),t=d}}}var Ro=class{constructor(e,t){this.seq=[],this.map={};let n=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let o=0;o<n;++o){let a=e.getActiveUniform(t,o),l=e.getUniformLocation(
t,a.name);W1(a,l,this)}let s=[],r=[];for(let o of this.seq)o.type===e.SAMPLER_2D_SHADOW||o.type===e.SAMPLER_CUBE_SHADOW||o.type===e.SAMPLER_2D_ARRAY_SHADOW?s.push(o):r.push(o);s.length>0&&(this.seq=s.concat(r))}setValue(e,t,n,s){let r=this.map[t];r!==void 0&&r.setValue(e,n,s)}setOptional(e,t,n){let s=t[n];s!==void 0&&this.setValue(e,n,s)}static upload(e,t,n,s){for(let r=0,o=t.length;r!==o;++r){let a=t[r],
l=n[a.id];l.needsUpdate!==!1&&a.setValue(e,l.value,s)}}static seqWithValue(e,t){let n=[];for(let s=0,r=e.length;s!==r;++s){let o=e[s];o.id in t&&n.push(o)}return n}};function I0(i,e,t){let n=i.createShader(e);return i.shaderSource(n,t),i.compileShader(n),n}var X1=37297,q1=0;function Y1(i,e){let t=i.split(`
`),n=[],s=Math.max(e-6,0),r=Math.min(e+6,t.length);for(let o=s;o<r;o++){let a=o+1;n.push(`${a===e?">":" "} ${a}: ${t[o]}`)}return n.join(`
`)}var L0=new st;function $1(i){Tt._getMatrix(L0,Tt.workingColorSpace,i);let e=`mat3( ${L0.elements.map(t=>t.toFixed(4))} )`;switch(Tt.getTransfer(i)){case aa:return[e,"LinearTransferOETF"];case Ft:return[e,"sRGBTransferOETF"];default:return at("WebGLProgram: Unsupported color space: ",i),[e,"LinearTransferOETF"]}}function D0(i,e,t){let n=i.getShaderParameter(e,i.COMPILE_STATUS),r=(i.getShaderInfoLog(
e)||"").trim();if(n&&r==="")return"";let o=/ERROR: 0:(\d+)/.exec(r);if(o){let a=parseInt(o[1]);return t.toUpperCase()+`

`+r+`

`+Y1(i.getShaderSource(e),a)}else return r}function Z1(i,e){let t=$1(e);return[`vec4 ${i}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var K1={[kd]:"Linear",[zd]:"Reinhard",[Vd]:"Cineon",[Gd]:"ACESFilmic",[Wd]:"AgX",[Xd]:"Neutral",[Hd]:"Custom"};function J1(i,e){let t=K1[e];return t===void 0?(at("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+i+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+i+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var bh=new D;function j1(){Tt.getLuminanceCoefficients(bh);
let i=bh.x.toFixed(4),e=bh.y.toFixed(4),t=bh.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${i}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function Q1(i){return[i.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",i.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(qa).join(`
`)}function eT(i){let e=[];for(let t in i){let n=i[t];n!==!1&&e.push("#define "+t+" "+n)}return e.join(`
`)}function tT(i,e){let t={},n=i.getProgramParameter(e,i.ACTIVE_ATTRIBUTES);for(let s=0;s<n;s++){let r=i.getActiveAttrib(e,s),o=r.name,a=1;r.type===i.FLOAT_MAT2&&(a=2),r.type===i.FLOAT_MAT3&&(a=3),r.type===i.FLOAT_MAT4&&(a=4),t[o]={type:r.type,location:i.getAttribLocation(e,o),locationSize:a}}return t}function qa(i){return i!==""}function N0(i,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;
return i.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,
e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function F0(i,e){return i.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).
replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var nT=/^[ \t]*#include +<([\w\d./]+)>/gm;function yf(i){return i.replace(nT,iT)}function iT(i,e){let t=vt[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return yf(t)}var sT=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;
function U0(i){return i.replace(sT,rT)}function rT(i,e,t,n){let s="";for(let r=parseInt(e);r<parseInt(t);r++)s+=n.replace(/\[\s*i\s*\]/g,"[ "+r+" ]").replace(/UNROLLED_LOOP_INDEX/g,r);return s}function O0(i){let e=`precision ${i.precision} float;
	precision ${i.precision} int;
	precision ${i.precision} sampler2D;
	precision ${i.precision} samplerCube;
	precision ${i.precision} sampler3D;
	precision ${i.precision} sampler2DArray;
	precision ${i.precision} sampler2DShadow;
	precision ${i.precision} samplerCubeShadow;
	precision ${i.precision} sampler2DArrayShadow;
	precision ${i.precision} isampler2D;
	precision ${i.precision} isampler3D;
	precision ${i.precision} isamplerCube;
	precision ${i.precision} isampler2DArray;
	precision ${i.precision} usampler2D;
	precision ${i.precision} usampler3D;
	precision ${i.precision} usamplerCube;
	precision ${i.precision} usampler2DArray;
	`;return i.precision==="highp"?e+=`
#define HIGH_PRECISION`:i.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:i.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var oT={[Da]:"SHADOWMAP_TYPE_PCF",[To]:"SHADOWMAP_TYPE_VSM"};function aT(i){return oT[i.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var lT={[Gs]:"ENVMAP_MODE_REFRACTION"};function cT(i){return i.envMap===!1?"ENVMAP_MODE_REFLECTION":lT[i.envMapMode]||"ENVMAP_MODE_REFLECTION"}var hT={[Bd]:"ENVMAP_BLENDING_MULTIPLY",[Zg]:"ENVMAP_BLENDING_MIX",[Kg]:"ENVMAP_BLENDING_ADD"};function uT(i){
return i.envMap===!1?"ENVMAP_BLENDING_NONE":hT[i.combine]||"ENVMAP_BLENDING_NONE"}function dT(i,e,t,n){let s=i.getContext(),r=t.defines,o=t.vertexShader,a=t.fragmentShader,l=aT(t),c=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",h=cT(t),d=uT(t),u=Q1(t),f=eT(r),p=s.createProgram(),v,m,g=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(v=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(qa).join(`
`),v.length>0&&(v+=`
`),m=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(qa).join(`
`),m.length>0&&(m+=`
`)):(v=[O0(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#defin\
e USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+h:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTS\
PACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE\
_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#def\
ine USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?
"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?
"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHN\
ESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:
"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NOR\
MAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_\
MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#def\
ine USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribu\
te mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif",
"#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(qa).join(`
`),m=[O0(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.envMap?"#define "+h:"",t.envMap?"#define "+d:"",t.envMapPMREM?"#de\
fine ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define US\
E_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_\
ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE\
_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define US\
E_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#defin\
e USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?
"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==rs?"#define TONE_MAPPING":"",t.toneMapping!==rs?vt.tonemapping_pars_fragment:
"",t.toneMapping!==rs?J1("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",vt.colorspace_pars_fragment,Z1("linearToOutputTexel",t.outputColorSpace),j1(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(qa).join(`
`)),o=yf(o),o=N0(o,t),o=F0(o,t),a=yf(a),a=N0(a,t),a=F0(a,t),o=U0(o),a=U0(a),t.isRawShaderMaterial!==!0&&(g=`#version 300 es
`,v=[u,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+v,m=["#define varying in",t.glslVersion===Ha?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===Ha?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEX\
T textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+m);let y=g+v+o,E=g+m+a,S=I0(s,s.VERTEX_SHADER,y),C=I0(s,s.FRAGMENT_SHADER,E);s.attachShader(p,S),s.attachShader(p,C),t.index0AttributeName!==void 0?s.bindAttribLocation(p,0,t.index0AttributeName):t.hasPositionAttribute===!0&&s.bindAttribLocation(p,0,"position"),s.linkProgram(p);function M(R){if(i.debug.checkShaderErrors){let L=s.getProgramInfoLog(p)||"",k=s.getShaderInfoLog(S)||"",U=s.getShaderInfoLog(
C)||"",z=L.trim(),V=k.trim(),Y=U.trim(),G=!0,ie=!0;if(s.getProgramParameter(p,s.LINK_STATUS)===!1)if(G=!1,typeof i.debug.onShaderError=="function")i.debug.onShaderError(s,p,S,C);else{let Z=D0(s,S,"vertex"),Q=D0(s,C,"fragment");ot("WebGLProgram: Shader Error "+s.getError()+" - VALIDATE_STATUS "+s.getProgramParameter(p,s.VALIDATE_STATUS)+`

Material Name: `+R.name+`
Material Type: `+R.type+`

Program Info Log: `+z+`
`+Z+`
`+Q)}else z!==""?at("WebGLProgram: Program Info Log:",z):(V===""||Y==="")&&(ie=!1);ie&&(R.diagnostics={runnable:G,programLog:z,vertexShader:{log:V,prefix:v},fragmentShader:{log:Y,prefix:m}})}s.deleteShader(S),s.deleteShader(C),_=new Ro(s,p),b=tT(s,p)}let _;this.getUniforms=function(){return _===void 0&&M(this),_};let b;this.getAttributes=function(){return b===void 0&&M(this),b};let F=t.rendererExtensionParallelShaderCompile===
!1;return this.isReady=function(){return F===!1&&(F=s.getProgramParameter(p,X1)),F},this.destroy=function(){n.releaseStatesOfProgram(this),s.deleteProgram(p),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=q1++,this.cacheKey=e,this.usedTimes=1,this.program=p,this.vertexShader=S,this.fragmentShader=C,this}var fT=0,vf=class{constructor(){this.shaderCache=new Map,this.materialCache=
new Map}update(e,t,n){let s=this._getShaderCacheForMaterial(e);return s.has(t)===!1&&(s.add(t),t.usedTimes++),s.has(n)===!1&&(s.add(n),n.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let n of t)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){
return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,n=t.get(e);return n===void 0&&(n=new Set,t.set(e,n)),n}_getShaderStage(e){let t=this.shaderCache,n=t.get(e);return n===void 0&&(n=new Sf(e),t.set(e,n)),n}},Sf=class{constructor(e){this.id=fT++,this.code=e,this.usedTimes=0}};function pT(i){
return i===Hs||i===za||i===Va}function mT(i,e,t,n,s,r){let o=new ua,a=new vf,l=new Set,c=[],h=new Map,d=n.logarithmicDepthBuffer,u={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"\
matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(_){return l.add(_),_===0?"uv":`uv${_}`}function p(_,b,F,R,L,k){let U=R.fog,z=L.geometry,V=_.isMeshStandardMaterial||_.isMeshLambertMaterial||_.isMeshPhongMaterial?R.environment:null,Y=_.isMeshStandardMaterial||_.isMeshLambertMaterial&&!_.envMap||_.isMeshPhongMaterial&&
!_.envMap,G=e.get(_.envMap||V,Y),ie=u[_.type],Z=n.precision;_.precision!==null&&(Z=n.getMaxPrecision(_.precision),Z!==_.precision&&at("WebGLProgram.getParameters:",_.precision,"not supported, using",Z,"instead."));let Q=z.morphAttributes.position||z.morphAttributes.normal||z.morphAttributes.color,he=Q!==void 0?Q.length:0,ue=0;z.morphAttributes.position!==void 0&&(ue=1),z.morphAttributes.normal!==void 0&&
(ue=2),z.morphAttributes.color!==void 0&&(ue=3);let fe,j,_e,Se;if(ie){let Le=ls[ie];fe=Le.vertexShader,j=Le.fragmentShader}else{fe=_.vertexShader,j=_.fragmentShader;let Le=a.getVertexShaderStage(_),tt=a.getFragmentShaderStage(_);a.update(_,Le,tt),_e=Le.id,Se=tt.id}let Pe=i.getRenderTarget(),be=i.state.buffers.depth.getReversed(),He=L.isInstancedMesh===!0,lt=L.isBatchedMesh===!0,$e=!!_.map,ct=!!_.matcap,
ut=!!G,se=ut&&G.isPMREMTexture===!0,Me=!!_.aoMap,ge=!!_.lightMap,ke=!!_.bumpMap&&_.wireframe===!1,Re=!!_.normalMap,nt=!!_.displacementMap,Be=!!_.emissiveMap,mt=!!_.metalnessMap,ft=!!_.roughnessMap,_t=_.anisotropy>0,O=_.clearcoat>0,we=_.diffuseRoughness>0,Ye=_.dispersion>0,dt=_.retroreflectivity>0,xe=_.iridescence>0,Dt=_.sheen>0,Ze=_.transmission>0,et=_t&&!!_.anisotropyMap,P=O&&!!_.clearcoatMap,w=O&&
!!_.clearcoatNormalMap,X=O&&!!_.clearcoatRoughnessMap,ce=we&&!!_.diffuseRoughnessMap,re=xe&&!!_.iridescenceMap,Te=xe&&!!_.iridescenceThicknessMap,Ae=Dt&&!!_.sheenColorMap,ee=Dt&&!!_.sheenRoughnessMap,ne=!!_.specularMap,me=!!_.specularColorMap,Ge=!!_.specularIntensityMap,B=Ze&&!!_.transmissionMap,te=Ze&&!!_.thicknessMap,de=!!_.gradientMap,ye=!!_.alphaMap,De=_.alphaTest>0,Ne=!!_.alphaHash,je=!!_.extensions,
ae=rs;_.toneMapped&&(Pe===null||Pe.isXRRenderTarget===!0)&&(ae=i.toneMapping);let it=se?G.isCompressedCubeTexture?G.image[0].mipmaps:G.mipmaps:null,Xe={shaderID:ie,shaderType:_.type,shaderName:_.name,vertexShader:fe,fragmentShader:j,defines:_.defines,customVertexShaderID:_e,customFragmentShaderID:Se,isRawShaderMaterial:_.isRawShaderMaterial===!0,glslVersion:_.glslVersion,precision:Z,batching:lt,batchingColor:lt&&
L._colorsTexture!==null,instancing:He,instancingColor:He&&L.instanceColor!==null,instancingMorph:He&&L.morphTexture!==null,outputColorSpace:Pe===null?i.outputColorSpace:Pe.isXRRenderTarget===!0?Pe.texture.colorSpace:Tt.workingColorSpace,alphaToCoverage:!!_.alphaToCoverage,map:$e,matcap:ct,envMap:ut,envMapMode:ut&&G.mapping,envMapPMREM:se,envMapMaxLod:se?it.length-1:null,envMapSize:se?it[0].width:null,
aoMap:Me,lightMap:ge,bumpMap:ke,normalMap:Re,displacementMap:nt,emissiveMap:Be,normalMapObjectSpace:Re&&_.normalMapType===Qg,normalMapTangentSpace:Re&&_.normalMapType===tf,packedNormalMap:Re&&_.normalMapType===tf&&pT(_.normalMap.format),metalnessMap:mt,roughnessMap:ft,anisotropy:_t,anisotropyMap:et,clearcoat:O,clearcoatMap:P,clearcoatNormalMap:w,clearcoatRoughnessMap:X,diffuseRoughness:we,diffuseRoughnessMap:ce,
dispersion:Ye,retroreflection:dt,iridescence:xe,iridescenceMap:re,iridescenceThicknessMap:Te,sheen:Dt,sheenColorMap:Ae,sheenRoughnessMap:ee,specularMap:ne,specularColorMap:me,specularIntensityMap:Ge,transmission:Ze,transmissionMap:B,thicknessMap:te,gradientMap:de,opaque:_.transparent===!1&&_.blending===Ao&&_.alphaToCoverage===!1,alphaMap:ye,alphaTest:De,alphaHash:Ne,combine:_.combine,mapUv:$e&&f(_.
map.channel),aoMapUv:Me&&f(_.aoMap.channel),lightMapUv:ge&&f(_.lightMap.channel),bumpMapUv:ke&&f(_.bumpMap.channel),normalMapUv:Re&&f(_.normalMap.channel),displacementMapUv:nt&&f(_.displacementMap.channel),emissiveMapUv:Be&&f(_.emissiveMap.channel),metalnessMapUv:mt&&f(_.metalnessMap.channel),roughnessMapUv:ft&&f(_.roughnessMap.channel),anisotropyMapUv:et&&f(_.anisotropyMap.channel),clearcoatMapUv:P&&
f(_.clearcoatMap.channel),clearcoatNormalMapUv:w&&f(_.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:X&&f(_.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:ce&&f(_.diffuseRoughnessMap.channel),iridescenceMapUv:re&&f(_.iridescenceMap.channel),iridescenceThicknessMapUv:Te&&f(_.iridescenceThicknessMap.channel),sheenColorMapUv:Ae&&f(_.sheenColorMap.channel),sheenRoughnessMapUv:ee&&f(_.sheenRoughnessMap.
channel),specularMapUv:ne&&f(_.specularMap.channel),specularColorMapUv:me&&f(_.specularColorMap.channel),specularIntensityMapUv:Ge&&f(_.specularIntensityMap.channel),transmissionMapUv:B&&f(_.transmissionMap.channel),thicknessMapUv:te&&f(_.thicknessMap.channel),alphaMapUv:ye&&f(_.alphaMap.channel),vertexTangents:!!z.attributes.tangent&&(Re||_t),vertexNormals:!!z.attributes.normal,vertexColors:_.vertexColors,
vertexAlphas:_.vertexColors===!0&&!!z.attributes.color&&z.attributes.color.itemSize===4,pointsUvs:L.isPoints===!0&&!!z.attributes.uv&&($e||ye),fog:!!U,useFog:_.fog===!0,fogExp2:!!U&&U.isFogExp2,flatShading:_.wireframe===!1&&(_.flatShading===!0||z.attributes.normal===void 0&&Re===!1&&(_.isMeshLambertMaterial||_.isMeshPhongMaterial||_.isMeshStandardMaterial||_.isMeshPhysicalMaterial)),sizeAttenuation:_.
sizeAttenuation===!0,logarithmicDepthBuffer:d,reversedDepthBuffer:be,skinning:L.isSkinnedMesh===!0,hasPositionAttribute:z.attributes.position!==void 0,morphTargets:z.morphAttributes.position!==void 0,morphNormals:z.morphAttributes.normal!==void 0,morphColors:z.morphAttributes.color!==void 0,morphTargetsCount:he,morphTextureStride:ue,numSunLights:b.sun.length,numDirLights:b.directional.length,numPointLights:b.
point.length,numSpotLights:b.spot.length,numSpotLightMaps:b.spotLightMap.length,numRectAreaLights:b.rectArea.length,numHemiLights:b.hemi.length,numSunLightShadows:b.sunShadowMap.length,numDirLightShadows:b.directionalShadowMap.length,numPointLightShadows:b.pointShadowMap.length,numSpotLightShadows:b.spotShadowMap.length,numSpotLightShadowsWithMaps:b.numSpotLightShadowsWithMaps,numLightProbeGrids:k.
filter(Le=>Le.texture!==null).length,numClippingPlanes:r.numPlanes,numClipIntersection:r.numIntersection,dithering:_.dithering,shadowMapEnabled:i.shadowMap.enabled&&F.length>0,shadowMapType:i.shadowMap.type,toneMapping:ae,decodeVideoTexture:$e&&_.map.isVideoTexture===!0&&Tt.getTransfer(_.map.colorSpace)===Ft,decodeVideoTextureEmissive:Be&&_.emissiveMap.isVideoTexture===!0&&Tt.getTransfer(_.emissiveMap.
colorSpace)===Ft,premultipliedAlpha:_.premultipliedAlpha,doubleSided:_.side===_i,flipSided:_.side===Xn,useDepthPacking:_.depthPacking>=0,depthPacking:_.depthPacking||0,index0AttributeName:_.index0AttributeName,extensionClipCullDistance:je&&_.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(je&&_.extensions.multiDraw===!0||lt)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.
has("KHR_parallel_shader_compile"),customProgramCacheKey:_.customProgramCacheKey()};return Xe.vertexUv1s=l.has(1),Xe.vertexUv2s=l.has(2),Xe.vertexUv3s=l.has(3),l.clear(),Xe}function v(_){let b=[];if(_.shaderID?b.push(_.shaderID):(b.push(_.customVertexShaderID),b.push(_.customFragmentShaderID)),_.defines!==void 0)for(let F in _.defines)b.push(F),b.push(_.defines[F]);return _.isRawShaderMaterial===!1&&
(m(b,_),g(b,_)),b.push(_.customProgramCacheKey),b.join()}function m(_,b){_.push(b.precision),_.push(b.outputColorSpace),_.push(b.envMapMode),_.push(b.envMapPMREM),_.push(b.envMapMaxLod),_.push(b.envMapSize),_.push(b.mapUv),_.push(b.alphaMapUv),_.push(b.lightMapUv),_.push(b.aoMapUv),_.push(b.bumpMapUv),_.push(b.normalMapUv),_.push(b.displacementMapUv),_.push(b.emissiveMapUv),_.push(b.metalnessMapUv),
_.push(b.roughnessMapUv),_.push(b.anisotropyMapUv),_.push(b.clearcoatMapUv),_.push(b.clearcoatNormalMapUv),_.push(b.clearcoatRoughnessMapUv),_.push(b.diffuseRoughnessMapUv),_.push(b.iridescenceMapUv),_.push(b.iridescenceThicknessMapUv),_.push(b.sheenColorMapUv),_.push(b.sheenRoughnessMapUv),_.push(b.specularMapUv),_.push(b.specularColorMapUv),_.push(b.specularIntensityMapUv),_.push(b.transmissionMapUv),
_.push(b.thicknessMapUv),_.push(b.combine),_.push(b.fogExp2),_.push(b.sizeAttenuation),_.push(b.morphTargetsCount),_.push(b.numSunLights),_.push(b.numDirLights),_.push(b.numPointLights),_.push(b.numSpotLights),_.push(b.numSpotLightMaps),_.push(b.numHemiLights),_.push(b.numRectAreaLights),_.push(b.numSunLightShadows),_.push(b.numDirLightShadows),_.push(b.numPointLightShadows),_.push(b.numSpotLightShadows),
_.push(b.numSpotLightShadowsWithMaps),_.push(b.numLightProbeGrids),_.push(b.shadowMapType),_.push(b.toneMapping),_.push(b.numClippingPlanes),_.push(b.numClipIntersection),_.push(b.depthPacking)}function g(_,b){o.disableAll(),b.instancing&&o.enable(0),b.instancingColor&&o.enable(1),b.instancingMorph&&o.enable(2),b.matcap&&o.enable(3),b.envMap&&o.enable(4),b.normalMapObjectSpace&&o.enable(5),b.normalMapTangentSpace&&
o.enable(6),b.clearcoat&&o.enable(7),b.iridescence&&o.enable(8),b.alphaTest&&o.enable(9),b.vertexColors&&o.enable(10),b.vertexAlphas&&o.enable(11),b.vertexUv1s&&o.enable(12),b.vertexUv2s&&o.enable(13),b.vertexUv3s&&o.enable(14),b.vertexTangents&&o.enable(15),b.anisotropy&&o.enable(16),b.alphaHash&&o.enable(17),b.batching&&o.enable(18),b.dispersion&&o.enable(19),b.retroreflection&&o.enable(24),b.diffuseRoughness&&
o.enable(25),b.batchingColor&&o.enable(20),b.gradientMap&&o.enable(21),b.packedNormalMap&&o.enable(22),b.vertexNormals&&o.enable(23),_.push(o.mask),o.disableAll(),b.fog&&o.enable(0),b.useFog&&o.enable(1),b.flatShading&&o.enable(2),b.logarithmicDepthBuffer&&o.enable(3),b.reversedDepthBuffer&&o.enable(4),b.skinning&&o.enable(5),b.morphTargets&&o.enable(6),b.morphNormals&&o.enable(7),b.morphColors&&o.
enable(8),b.premultipliedAlpha&&o.enable(9),b.shadowMapEnabled&&o.enable(10),b.doubleSided&&o.enable(11),b.flipSided&&o.enable(12),b.useDepthPacking&&o.enable(13),b.dithering&&o.enable(14),b.transmission&&o.enable(15),b.sheen&&o.enable(16),b.opaque&&o.enable(17),b.pointsUvs&&o.enable(18),b.decodeVideoTexture&&o.enable(19),b.decodeVideoTextureEmissive&&o.enable(20),b.alphaToCoverage&&o.enable(21),b.
numLightProbeGrids>0&&o.enable(22),b.hasPositionAttribute&&o.enable(23),_.push(o.mask)}function y(_){let b=u[_.type],F;if(b){let R=ls[b];F=x0.clone(R.uniforms)}else F=_.uniforms;return F}function E(_,b){let F=h.get(b);return F!==void 0?++F.usedTimes:(F=new dT(i,b,_,s),c.push(F),h.set(b,F)),F}function S(_){if(--_.usedTimes===0){let b=c.indexOf(_);c[b]=c[c.length-1],c.pop(),h.delete(_.cacheKey),_.destroy()}}
function C(_){a.remove(_)}function M(){a.dispose()}return{getParameters:p,getProgramCacheKey:v,getUniforms:y,acquireProgram:E,releaseProgram:S,releaseShaderCache:C,programs:c,dispose:M}}function gT(){let i=new WeakMap;function e(o){return i.has(o)}function t(o){let a=i.get(o);return a===void 0&&(a={},i.set(o,a)),a}function n(o){i.delete(o)}function s(o,a,l){i.get(o)[a]=l}function r(){i=new WeakMap}
return{has:e,get:t,remove:n,update:s,dispose:r}}function _T(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.material.id!==e.material.id?i.material.id-e.material.id:i.materialVariant!==e.materialVariant?i.materialVariant-e.materialVariant:i.z!==e.z?i.z-e.z:i.id-e.id}function B0(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-
e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.z!==e.z?e.z-i.z:i.id-e.id}function k0(){let i=[],e=0,t=[],n=[],s=[];function r(){e=0,t.length=0,n.length=0,s.length=0}function o(u){let f=0;return u.isInstancedMesh&&(f+=2),u.isSkinnedMesh&&(f+=1),f}function a(u,f,p,v,m,g){let y=i[e];return y===void 0?(y={id:u.id,object:u,geometry:f,material:p,materialVariant:o(u),groupOrder:v,
renderOrder:u.renderOrder,z:m,group:g},i[e]=y):(y.id=u.id,y.object=u,y.geometry=f,y.material=p,y.materialVariant=o(u),y.groupOrder=v,y.renderOrder=u.renderOrder,y.z=m,y.group=g),e++,y}function l(u,f,p,v,m,g,y){y.reversedDepth===!0&&(m=-m);let E=a(u,f,p,v,m,g);p.transmission>0?n.push(E):p.transparent===!0?s.push(E):t.push(E)}function c(u,f,p,v,m,g){let y=a(u,f,p,v,m,g);p.transmission>0?n.unshift(y):
p.transparent===!0?s.unshift(y):t.unshift(y)}function h(u,f){t.length>1&&t.sort(u||_T),n.length>1&&n.sort(f||B0),s.length>1&&s.sort(f||B0)}function d(){for(let u=e,f=i.length;u<f;u++){let p=i[u];if(p.id===null)break;p.id=null,p.object=null,p.geometry=null,p.material=null,p.group=null}}return{opaque:t,transmissive:n,transparent:s,init:r,push:l,unshift:c,finish:d,sort:h}}function xT(){let i=new WeakMap;
function e(n,s){let r=i.get(n),o;return r===void 0?(o=new k0,i.set(n,[o])):s>=r.length?(o=new k0,r.push(o)):o=r[s],o}function t(){i=new WeakMap}return{get:e,dispose:t}}function yT(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new D,color:new Et};break;case"SpotLight":t={position:new D,direction:new D,color:new Et,
distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new D,color:new Et,distance:0,decay:0};break;case"HemisphereLight":t={direction:new D,skyColor:new Et,groundColor:new Et};break;case"RectAreaLight":t={color:new Et,position:new D,halfWidth:new D,halfHeight:new D};break}return i[e.id]=t,t}}}function vT(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];
let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new ve};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new ve};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new ve,shadowCameraNear:1,shadowCameraFar:1e3};
break}return i[e.id]=t,t}}}var ST=0;function MT(i,e){return(e.castShadow?2:0)-(i.castShadow?2:0)+(e.map?1:0)-(i.map?1:0)}function bT(i){let e=new yT,t=vT(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],
sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},s=new D,r=new Ht,o=new Ht;function a(c){
let h=0,d=0,u=0,f=0,p=0,v=0,m=0,g=0,y=0,E=0,S=0,C=0,M=0,_=0,b=0,F=0;c.sort(MT);for(let L=0,k=c.length;L<k;L++){let U=c[L],z=U.color,V=U.intensity,Y=U.distance,G=null;if(U.shadow&&U.shadow.map&&(U.shadow.map.texture.format===Hs?G=U.shadow.map.texture:G=U.shadow.map.depthTexture||U.shadow.map.texture),U.isAmbientLight)h+=z.r*V,d+=z.g*V,u+=z.b*V;else if(U.isSunLight){let ie=e.get(U);if(ie.color.copy(
U.color).multiplyScalar(U.intensity),U.castShadow){let Z=U.shadow,Q=t.get(U);Q.shadowIntensity=Z.intensity,Q.shadowBias=Z.bias,Q.shadowNormalBias=Z.normalBias,Q.shadowRadius=Z.radius,Q.shadowMapSize.copy(Z.mapSize).multiply(Z.getFrameExtents()),n.sunShadow[p]=Q,n.sunShadowMap[p]=G;let he=Z.getViewportCount();for(let ue=0;ue<he;ue++)n.sunShadowMatrix[v+ue]=Z.getMatrix(ue),n.sunShadowCascade[v+ue]=Z.
_cascadeData[ue];v+=he,p++}n.sun[f]=ie,f++}else if(U.isDirectionalLight){let ie=e.get(U);if(ie.color.copy(U.color).multiplyScalar(U.intensity),U.castShadow){let Z=U.shadow,Q=t.get(U);Q.shadowIntensity=Z.intensity,Q.shadowBias=Z.bias,Q.shadowNormalBias=Z.normalBias,Q.shadowRadius=Z.radius,Q.shadowMapSize=Z.mapSize,n.directionalShadow[m]=Q,n.directionalShadowMap[m]=G,n.directionalShadowMatrix[m]=U.shadow.
matrix,C++}n.directional[m]=ie,m++}else if(U.isSpotLight){let ie=e.get(U);ie.position.setFromMatrixPosition(U.matrixWorld),ie.color.copy(z).multiplyScalar(V),ie.distance=Y,ie.coneCos=Math.cos(U.angle),ie.penumbraCos=Math.cos(U.angle*(1-U.penumbra)),ie.decay=U.decay,n.spot[y]=ie;let Z=U.shadow;if(U.map&&(n.spotLightMap[b]=U.map,b++,Z.updateMatrices(U),U.castShadow&&F++),n.spotLightMatrix[y]=Z.matrix,
U.castShadow){let Q=t.get(U);Q.shadowIntensity=Z.intensity,Q.shadowBias=Z.bias,Q.shadowNormalBias=Z.normalBias,Q.shadowRadius=Z.radius,Q.shadowMapSize=Z.mapSize,n.spotShadow[y]=Q,n.spotShadowMap[y]=G,_++}y++}else if(U.isRectAreaLight){let ie=e.get(U);ie.color.copy(z).multiplyScalar(V),ie.halfWidth.set(U.width*.5,0,0),ie.halfHeight.set(0,U.height*.5,0),n.rectArea[E]=ie,E++}else if(U.isPointLight){let ie=e.
get(U);if(ie.color.copy(U.color).multiplyScalar(U.intensity),ie.distance=U.distance,ie.decay=U.decay,U.castShadow){let Z=U.shadow,Q=t.get(U);Q.shadowIntensity=Z.intensity,Q.shadowBias=Z.bias,Q.shadowNormalBias=Z.normalBias,Q.shadowRadius=Z.radius,Q.shadowMapSize=Z.mapSize,Q.shadowCameraNear=Z.camera.near,Q.shadowCameraFar=Z.camera.far,n.pointShadow[g]=Q,n.pointShadowMap[g]=G,n.pointShadowMatrix[g]=
U.shadow.matrix,M++}n.point[g]=ie,g++}else if(U.isHemisphereLight){let ie=e.get(U);ie.skyColor.copy(U.color).multiplyScalar(V),ie.groundColor.copy(U.groundColor).multiplyScalar(V),n.hemi[S]=ie,S++}}E>0&&(i.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=Oe.LTC_FLOAT_1,n.rectAreaLTC2=Oe.LTC_FLOAT_2):(n.rectAreaLTC1=Oe.LTC_HALF_1,n.rectAreaLTC2=Oe.LTC_HALF_2)),n.ambient[0]=h,n.ambient[1]=d,n.ambient[2]=
u;let R=n.hash;(R.sunLength!==f||R.directionalLength!==m||R.pointLength!==g||R.spotLength!==y||R.rectAreaLength!==E||R.hemiLength!==S||R.numSunShadows!==p||R.numDirectionalShadows!==C||R.numPointShadows!==M||R.numSpotShadows!==_||R.numSpotMaps!==b)&&(n.sun.length=f,n.directional.length=m,n.spot.length=y,n.rectArea.length=E,n.point.length=g,n.hemi.length=S,n.sunShadow.length=p,n.sunShadowMap.length=
p,n.sunShadowMatrix.length=v,n.sunShadowCascade.length=v,n.directionalShadow.length=C,n.directionalShadowMap.length=C,n.directionalShadowMatrix.length=C,n.pointShadow.length=M,n.pointShadowMap.length=M,n.pointShadowMatrix.length=M,n.spotShadow.length=_,n.spotShadowMap.length=_,n.spotLightMatrix.length=_+b-F,n.spotLightMap.length=b,n.numSpotLightShadowsWithMaps=F,R.sunLength=f,R.directionalLength=m,
R.pointLength=g,R.spotLength=y,R.rectAreaLength=E,R.hemiLength=S,R.numSunShadows=p,R.numDirectionalShadows=C,R.numPointShadows=M,R.numSpotShadows=_,R.numSpotMaps=b,n.version=ST++)}function l(c,h){let d=0,u=0,f=0,p=0,v=0,m=0,g=h.matrixWorldInverse;for(let y=0,E=c.length;y<E;y++){let S=c[y];if(S.isSunLight){let C=n.sun[d];C.direction.setFromMatrixPosition(S.matrixWorld),C.direction.transformDirection(
g),d++}else if(S.isDirectionalLight){let C=n.directional[u];C.direction.setFromMatrixPosition(S.matrixWorld),s.setFromMatrixPosition(S.target.matrixWorld),C.direction.sub(s),C.direction.transformDirection(g),u++}else if(S.isSpotLight){let C=n.spot[p];C.position.setFromMatrixPosition(S.matrixWorld),C.position.applyMatrix4(g),C.direction.setFromMatrixPosition(S.matrixWorld),s.setFromMatrixPosition(S.
target.matrixWorld),C.direction.sub(s),C.direction.transformDirection(g),p++}else if(S.isRectAreaLight){let C=n.rectArea[v];C.position.setFromMatrixPosition(S.matrixWorld),C.position.applyMatrix4(g),o.identity(),r.copy(S.matrixWorld),r.premultiply(g),o.extractRotation(r),C.halfWidth.set(S.width*.5,0,0),C.halfHeight.set(0,S.height*.5,0),C.halfWidth.applyMatrix4(o),C.halfHeight.applyMatrix4(o),v++}else if(S.
isPointLight){let C=n.point[f];C.position.setFromMatrixPosition(S.matrixWorld),C.position.applyMatrix4(g),f++}else if(S.isHemisphereLight){let C=n.hemi[m];C.direction.setFromMatrixPosition(S.matrixWorld),C.direction.transformDirection(g),m++}}}return{setup:a,setupView:l,state:n}}function z0(i){let e=new bT(i),t=[],n=[],s=[];function r(d){h.camera=d,t.length=0,n.length=0,s.length=0}function o(d){d.
isLightProbeGrid?s.push(d):t.push(d)}function a(d){n.push(d)}function l(){e.setup(t),s.sort((d,u)=>d.priority-u.priority||d.id-u.id)}function c(d){e.setupView(t,d)}let h={lightsArray:t,shadowsArray:n,lightProbeGridArray:s,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:r,state:h,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function wT(i){let e=new WeakMap;
function t(s,r=0){let o=e.get(s),a;return o===void 0?(a=new z0(i),e.set(s,[a])):r>=o.length?(a=new z0(i),o.push(a)):a=o[r],a}function n(){e=new WeakMap}return{get:t,dispose:n}}var TT=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,AT=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,ET=[new D(1,0,0),new D(-1,0,0),new D(0,1,0),new D(0,-1,0),new D(0,0,1),new D(0,0,-1)],RT=[new D(0,-1,0),new D(0,-1,0),new D(0,0,1),new D(0,0,-1),new D(0,-1,0),new D(0,-1,0)],V0=new Ht,Xa=new D,pf=new D;function CT(i,e,t){let n=new ur,s=new ve,r=new ve,o=new kt,a=new Ac,l=new Ec,c={},h=t.maxTextureSize,d={[Vs]:Xn,[Xn]:Vs,[_i]:_i},u=new ss({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},
resolution:{value:new ve},radius:{value:4}},vertexShader:TT,fragmentShader:AT}),f=u.clone();f.defines.HORIZONTAL_PASS=1;let p=new Kt;p.setAttribute("position",new hn(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let v=new yn(p,u),m=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=Da;let g=this.type;this.render=function(M,_,b){if(m.enabled===!1||m.autoUpdate===!1&&m.needsUpdate===
!1||M.length===0)return;this.type===Pg&&(at("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=Da);let F=i.getRenderTarget(),R=i.getActiveCubeFace(),L=i.getActiveMipmapLevel(),k=i.state;k.setBlending(pr),k.buffers.depth.getReversed()===!0?k.buffers.color.setClear(0,0,0,0):k.buffers.color.setClear(1,1,1,1),k.buffers.depth.setTest(!0),k.setScissorTest(!1);let U=g!==
this.type;U&&_.traverse(function(z){z.material&&(Array.isArray(z.material)?z.material.forEach(V=>V.needsUpdate=!0):z.material.needsUpdate=!0)});for(let z=0,V=M.length;z<V;z++){let Y=M[z],G=Y.shadow;if(G===void 0){at("WebGLShadowMap:",Y,"has no shadow.");continue}if(G.autoUpdate===!1&&G.needsUpdate===!1)continue;s.copy(G.mapSize);let ie=G.getFrameExtents();s.multiply(ie),r.copy(G.mapSize),(s.x>h||s.
y>h)&&(s.x>h&&(r.x=Math.floor(h/ie.x),s.x=r.x*ie.x,G.mapSize.x=r.x),s.y>h&&(r.y=Math.floor(h/ie.y),s.y=r.y*ie.y,G.mapSize.y=r.y));let Z=i.state.buffers.depth.getReversed();if(G.camera._reversedDepth=Z,G.map===null||U===!0){if(G.map!==null&&(G.map.depthTexture!==null&&(G.map.depthTexture.dispose(),G.map.depthTexture=null),G.map.dispose()),this.type===To){if(Y.isPointLight){at("WebGLShadowMap: VSM s\
hadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}G.map=new Wn(s.x,s.y,{format:Hs,type:Di,minFilter:En,magFilter:En,generateMipmaps:!1}),G.map.texture.name=Y.name+".shadowMap",G.map.depthTexture=new Ci(s.x,s.y,$n),G.map.depthTexture.name=Y.name+".shadowMapDepth",G.map.depthTexture.format=Qi,G.map.depthTexture.compareFunction=null,G.map.depthTexture.minFilter=
tn,G.map.depthTexture.magFilter=tn}else Y.isPointLight?(G.map=new Ya(s.x),G.map.depthTexture=new ma(s.x,Li)):(G.map=new Wn(s.x,s.y),G.map.depthTexture=new Ci(s.x,s.y,Li)),G.map.depthTexture.name=Y.name+".shadowMap",G.map.depthTexture.format=Qi,this.type===Da?(G.map.depthTexture.compareFunction=Z?nf:Ga,G.map.depthTexture.minFilter=En,G.map.depthTexture.magFilter=En):(G.map.depthTexture.compareFunction=
null,G.map.depthTexture.minFilter=tn,G.map.depthTexture.magFilter=tn);G.camera.updateProjectionMatrix()}G.map.isWebGLCubeRenderTarget!==!0&&(G.map.width!==s.x||G.map.height!==s.y)&&G.map.setSize(s.x,s.y);let Q=G.map.isWebGLCubeRenderTarget?6:G.getViewportCount();Y.isPointLight!==!0&&G.updateMatrices(Y,b);let he=(G.camera.layers.mask&4294967294)!==0?G.camera.layers:b.layers;for(let ue=0;ue<Q;ue++){
let fe=G.getCamera(ue);if(Y.isPointLight){let j=G.camera,_e=G.matrix,Se=Y.distance||j.far;Se!==j.far&&(j.far=Se,j.updateProjectionMatrix()),Xa.setFromMatrixPosition(Y.matrixWorld),j.position.copy(Xa),pf.copy(j.position),pf.add(ET[ue]),j.up.copy(RT[ue]),j.lookAt(pf),j.updateMatrixWorld(),_e.makeTranslation(-Xa.x,-Xa.y,-Xa.z),V0.multiplyMatrices(j.projectionMatrix,j.matrixWorldInverse),G._frustum.setFromProjectionMatrix(
V0,j.coordinateSystem,j.reversedDepth)}if(G.map.isWebGLCubeRenderTarget)i.setRenderTarget(G.map,ue),i.clear();else{ue===0&&(i.setRenderTarget(G.map),i.clear());let j=G.getViewport(ue);o.set(r.x*j.x,r.y*j.y,r.x*j.z,r.y*j.w),k.viewport(o)}n=G.getFrustum(ue),S(_,b,fe,Y,he,this.type)}G.isPointLightShadow!==!0&&this.type===To&&y(G,b),G.needsUpdate=!1}g=this.type,m.needsUpdate=!1,i.setRenderTarget(F,R,L)};
function y(M,_){let b=e.update(v);u.defines.VSM_SAMPLES!==M.blurSamples&&(u.defines.VSM_SAMPLES=M.blurSamples,f.defines.VSM_SAMPLES=M.blurSamples,u.needsUpdate=!0,f.needsUpdate=!0),M.mapPass===null?M.mapPass=new Wn(s.x,s.y,{format:Hs,type:Di}):(M.mapPass.width!==M.map.width||M.mapPass.height!==M.map.height)&&M.mapPass.setSize(M.map.width,M.map.height),u.uniforms.shadow_pass.value=M.map.depthTexture,
u.uniforms.resolution.value.set(M.map.width,M.map.height),u.uniforms.radius.value=M.radius,i.setRenderTarget(M.mapPass),i.clear(),i.renderBufferDirect(_,null,b,u,v,null),f.uniforms.shadow_pass.value=M.mapPass.texture,f.uniforms.resolution.value.set(M.map.width,M.map.height),f.uniforms.radius.value=M.radius,i.setRenderTarget(M.map),i.clear(),i.renderBufferDirect(_,null,b,f,v,null)}function E(M,_,b,F){
let R=null,L=b.isPointLight===!0?M.customDistanceMaterial:M.customDepthMaterial;if(L!==void 0)R=L;else if(R=b.isPointLight===!0?l:a,i.localClippingEnabled&&_.clipShadows===!0&&Array.isArray(_.clippingPlanes)&&_.clippingPlanes.length!==0||_.displacementMap&&_.displacementScale!==0||_.alphaMap&&_.alphaTest>0||_.map&&_.alphaTest>0||_.alphaToCoverage===!0){let k=R.uuid,U=_.uuid,z=c[k];z===void 0&&(z={},
c[k]=z);let V=z[U];V===void 0&&(V=R.clone(),z[U]=V,_.addEventListener("dispose",C)),R=V}if(R.visible=_.visible,R.wireframe=_.wireframe,F===To?R.side=_.shadowSide!==null?_.shadowSide:_.side:R.side=_.shadowSide!==null?_.shadowSide:d[_.side],R.alphaMap=_.alphaMap,R.alphaTest=_.alphaToCoverage===!0?.5:_.alphaTest,R.map=_.map,R.clipShadows=_.clipShadows,R.clippingPlanes=_.clippingPlanes,R.clipIntersection=
_.clipIntersection,R.displacementMap=_.displacementMap,R.displacementScale=_.displacementScale,R.displacementBias=_.displacementBias,R.wireframeLinewidth=_.wireframeLinewidth,R.linewidth=_.linewidth,b.isPointLight===!0&&R.isMeshDistanceMaterial===!0){let k=i.properties.get(R);k.light=b}return R}function S(M,_,b,F,R,L){if(M.visible===!1)return;if(M.layers.test(R)&&(M.isMesh||M.isLine||M.isPoints)&&
(M.castShadow||M.receiveShadow&&L===To)&&(!M.frustumCulled||M.intersectsFrustum(n))){M.modelViewMatrix.multiplyMatrices(b.matrixWorldInverse,M.matrixWorld);let z=e.update(M),V=M.material;if(Array.isArray(V)){let Y=z.groups;for(let G=0,ie=Y.length;G<ie;G++){let Z=Y[G],Q=V[Z.materialIndex];if(Q&&Q.visible){let he=E(M,Q,F,L);M.onBeforeShadow(i,M,_,b,z,he,Z),i.renderBufferDirect(b,null,z,he,M,Z),M.onAfterShadow(
i,M,_,b,z,he,Z)}}}else if(V.visible){let Y=E(M,V,F,L);M.onBeforeShadow(i,M,_,b,z,Y,null),i.renderBufferDirect(b,null,z,Y,M,null),M.onAfterShadow(i,M,_,b,z,Y,null)}}let U=M.children;for(let z=0,V=U.length;z<V;z++)S(U[z],_,b,F,R,L)}function C(M){M.target.removeEventListener("dispose",C);for(let b in c){let F=c[b],R=M.target.uuid;R in F&&(F[R].dispose(),delete F[R])}}}function PT(i,e){function t(){let B=!1,
te=new kt,de=null,ye=new kt(0,0,0,0);return{setMask:function(De){de!==De&&!B&&(i.colorMask(De,De,De,De),de=De)},setLocked:function(De){B=De},setClear:function(De,Ne,je,ae,it){it===!0&&(De*=ae,Ne*=ae,je*=ae),te.set(De,Ne,je,ae),ye.equals(te)===!1&&(i.clearColor(De,Ne,je,ae),ye.copy(te))},reset:function(){B=!1,de=null,ye.set(-1,0,0,0)}}}function n(){let B=!1,te=!1,de=null,ye=null,De=null;return{setReversed:function(Ne){
if(te!==Ne){let je=e.get("EXT_clip_control");Ne?je.clipControlEXT(je.LOWER_LEFT_EXT,je.ZERO_TO_ONE_EXT):je.clipControlEXT(je.LOWER_LEFT_EXT,je.NEGATIVE_ONE_TO_ONE_EXT),te=Ne;let ae=De;De=null,this.setClear(ae)}},getReversed:function(){return te},setTest:function(Ne){Ne?be(i.DEPTH_TEST):He(i.DEPTH_TEST)},setMask:function(Ne){de!==Ne&&!B&&(i.depthMask(Ne),de=Ne)},setFunc:function(Ne){if(te&&(Ne=h0[Ne]),
ye!==Ne){switch(Ne){case sc:i.depthFunc(i.NEVER);break;case ho:i.depthFunc(i.ALWAYS);break;case rc:i.depthFunc(i.LESS);break;case uo:i.depthFunc(i.LEQUAL);break;case oc:i.depthFunc(i.EQUAL);break;case ac:i.depthFunc(i.GEQUAL);break;case lc:i.depthFunc(i.GREATER);break;case cc:i.depthFunc(i.NOTEQUAL);break;default:i.depthFunc(i.LEQUAL)}ye=Ne}},setLocked:function(Ne){B=Ne},setClear:function(Ne){De!==
Ne&&(De=Ne,te&&(Ne=1-Ne),i.clearDepth(Ne))},reset:function(){B=!1,de=null,ye=null,De=null,te=!1}}}function s(){let B=!1,te=null,de=null,ye=null,De=null,Ne=null,je=null,ae=null,it=null;return{setTest:function(Xe){B||(Xe?be(i.STENCIL_TEST):He(i.STENCIL_TEST))},setMask:function(Xe){te!==Xe&&!B&&(i.stencilMask(Xe),te=Xe)},setFunc:function(Xe,Le,tt){(de!==Xe||ye!==Le||De!==tt)&&(i.stencilFunc(Xe,Le,tt),
de=Xe,ye=Le,De=tt)},setOp:function(Xe,Le,tt){(Ne!==Xe||je!==Le||ae!==tt)&&(i.stencilOp(Xe,Le,tt),Ne=Xe,je=Le,ae=tt)},setLocked:function(Xe){B=Xe},setClear:function(Xe){it!==Xe&&(i.clearStencil(Xe),it=Xe)},reset:function(){B=!1,te=null,de=null,ye=null,De=null,Ne=null,je=null,ae=null,it=null}}}let r=new t,o=new n,a=new s,l={},c=new WeakMap,h={},d={},u={},f=new WeakMap,p=[],v=null,m=!1,g=null,y=null,
E=null,S=null,C=null,M=null,_=null,b=new Et(0,0,0),F=0,R=!1,L=null,k=null,U=null,z=null,V=null,Y=i.getParameter(i.MAX_COMBINED_TEXTURE_IMAGE_UNITS),G=!1,ie=0,Z=i.getParameter(i.VERSION);Z.indexOf("WebGL")!==-1?(ie=parseFloat(/^WebGL (\d)/.exec(Z)[1]),G=ie>=1):Z.indexOf("OpenGL ES")!==-1&&(ie=parseFloat(/^OpenGL ES (\d)/.exec(Z)[1]),G=ie>=2);let Q=null,he={},ue=i.getParameter(i.SCISSOR_BOX),fe=i.getParameter(
i.VIEWPORT),j=new kt().fromArray(ue),_e=new kt().fromArray(fe);function Se(B,te,de,ye){let De=new Uint8Array(4),Ne=i.createTexture();i.bindTexture(B,Ne),i.texParameteri(B,i.TEXTURE_MIN_FILTER,i.NEAREST),i.texParameteri(B,i.TEXTURE_MAG_FILTER,i.NEAREST);for(let je=0;je<de;je++)B===i.TEXTURE_3D||B===i.TEXTURE_2D_ARRAY?i.texImage3D(te,0,i.RGBA,1,1,ye,0,i.RGBA,i.UNSIGNED_BYTE,De):i.texImage2D(te+je,0,
i.RGBA,1,1,0,i.RGBA,i.UNSIGNED_BYTE,De);return Ne}let Pe={};Pe[i.TEXTURE_2D]=Se(i.TEXTURE_2D,i.TEXTURE_2D,1),Pe[i.TEXTURE_CUBE_MAP]=Se(i.TEXTURE_CUBE_MAP,i.TEXTURE_CUBE_MAP_POSITIVE_X,6),Pe[i.TEXTURE_2D_ARRAY]=Se(i.TEXTURE_2D_ARRAY,i.TEXTURE_2D_ARRAY,1,1),Pe[i.TEXTURE_3D]=Se(i.TEXTURE_3D,i.TEXTURE_3D,1,1),r.setClear(0,0,0,1),o.setClear(1),a.setClear(0),be(i.DEPTH_TEST),o.setFunc(uo),Re(!1),nt(Ld),
be(i.CULL_FACE),ge(pr);function be(B){h[B]!==!0&&(i.enable(B),h[B]=!0)}function He(B){h[B]!==!1&&(i.disable(B),h[B]=!1)}function lt(B,te){return B===i.FRAMEBUFFER?u[i.DRAW_FRAMEBUFFER]===te&&u[i.READ_FRAMEBUFFER]===te?!1:(i.bindFramebuffer(i.FRAMEBUFFER,te),u[i.DRAW_FRAMEBUFFER]=te,u[i.READ_FRAMEBUFFER]=te,!0):u[B]===te?!1:(i.bindFramebuffer(B,te),u[B]=te,!0)}function $e(B){return B===i.FRAMEBUFFER&&
(B=i.DRAW_FRAMEBUFFER),u[B]||null}function ct(B,te){let de=p,ye=!1;if(B){de=f.get(te),de===void 0&&(de=[],f.set(te,de));let De=B.textures;if(de.length!==De.length||de[0]!==i.COLOR_ATTACHMENT0){for(let Ne=0,je=De.length;Ne<je;Ne++)de[Ne]=i.COLOR_ATTACHMENT0+Ne;de.length=De.length,ye=!0}}else de[0]!==i.BACK&&(de[0]=i.BACK,ye=!0);ye&&i.drawBuffers(de)}function ut(B){return v!==B?(i.useProgram(B),v=B,
!0):!1}let se={[mr]:i.FUNC_ADD,[Lg]:i.FUNC_SUBTRACT,[Dg]:i.FUNC_REVERSE_SUBTRACT};se[Ng]=i.MIN,se[Fg]=i.MAX;let Me={[Ug]:i.ZERO,[Og]:i.ONE,[Bg]:i.SRC_COLOR,[Ud]:i.SRC_ALPHA,[Wg]:i.SRC_ALPHA_SATURATE,[Gg]:i.DST_COLOR,[zg]:i.DST_ALPHA,[kg]:i.ONE_MINUS_SRC_COLOR,[Od]:i.ONE_MINUS_SRC_ALPHA,[Hg]:i.ONE_MINUS_DST_COLOR,[Vg]:i.ONE_MINUS_DST_ALPHA,[Xg]:i.CONSTANT_COLOR,[qg]:i.ONE_MINUS_CONSTANT_COLOR,[Yg]:i.
CONSTANT_ALPHA,[$g]:i.ONE_MINUS_CONSTANT_ALPHA};function ge(B,te,de,ye,De,Ne,je,ae,it,Xe){if(B===pr){m===!0&&(He(i.BLEND),m=!1);return}if(m===!1&&(be(i.BLEND),m=!0),B!==Ig){if(B!==g||Xe!==R){if((y!==mr||C!==mr)&&(i.blendEquation(i.FUNC_ADD),y=mr,C=mr),Xe)switch(B){case Ao:i.blendFuncSeparate(i.ONE,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case Dd:i.blendFunc(i.ONE,i.ONE);break;case Nd:
i.blendFuncSeparate(i.ZERO,i.ONE_MINUS_SRC_COLOR,i.ZERO,i.ONE);break;case Fd:i.blendFuncSeparate(i.DST_COLOR,i.ONE_MINUS_SRC_ALPHA,i.ZERO,i.ONE);break;default:ot("WebGLState: Invalid blending: ",B);break}else switch(B){case Ao:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case Dd:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE,i.ONE,i.ONE);break;case Nd:ot("WebGLSt\
ate: SubtractiveBlending requires material.premultipliedAlpha = true");break;case Fd:ot("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:ot("WebGLState: Invalid blending: ",B);break}E=null,S=null,M=null,_=null,b.set(0,0,0),F=0,g=B,R=Xe}return}De=De||te,Ne=Ne||de,je=je||ye,(te!==y||De!==C)&&(i.blendEquationSeparate(se[te],se[De]),y=te,C=De),(de!==E||ye!==S||
Ne!==M||je!==_)&&(i.blendFuncSeparate(Me[de],Me[ye],Me[Ne],Me[je]),E=de,S=ye,M=Ne,_=je),(ae.equals(b)===!1||it!==F)&&(i.blendColor(ae.r,ae.g,ae.b,it),b.copy(ae),F=it),g=B,R=!1}function ke(B,te){B.side===_i?He(i.CULL_FACE):be(i.CULL_FACE);let de=B.side===Xn;te&&(de=!de),Re(de),B.blending===Ao&&B.transparent===!1?ge(pr):ge(B.blending,B.blendEquation,B.blendSrc,B.blendDst,B.blendEquationAlpha,B.blendSrcAlpha,
B.blendDstAlpha,B.blendColor,B.blendAlpha,B.premultipliedAlpha),o.setFunc(B.depthFunc),o.setTest(B.depthTest),o.setMask(B.depthWrite),r.setMask(B.colorWrite);let ye=B.stencilWrite;a.setTest(ye),ye&&(a.setMask(B.stencilWriteMask),a.setFunc(B.stencilFunc,B.stencilRef,B.stencilFuncMask),a.setOp(B.stencilFail,B.stencilZFail,B.stencilZPass)),mt(B.polygonOffset,B.polygonOffsetFactor,B.polygonOffsetUnits),
B.alphaToCoverage===!0?be(i.SAMPLE_ALPHA_TO_COVERAGE):He(i.SAMPLE_ALPHA_TO_COVERAGE)}function Re(B){L!==B&&(B?i.frontFace(i.CW):i.frontFace(i.CCW),L=B)}function nt(B){B!==Rg?(be(i.CULL_FACE),B!==k&&(B===Ld?i.cullFace(i.BACK):B===Cg?i.cullFace(i.FRONT):i.cullFace(i.FRONT_AND_BACK))):He(i.CULL_FACE),k=B}function Be(B){B!==U&&(G&&i.lineWidth(B),U=B)}function mt(B,te,de){B?(be(i.POLYGON_OFFSET_FILL),(z!==
te||V!==de)&&(z=te,V=de,o.getReversed()&&(te=-te,de=-de),i.polygonOffset(te,de))):He(i.POLYGON_OFFSET_FILL)}function ft(B){B?be(i.SCISSOR_TEST):He(i.SCISSOR_TEST)}function _t(B){B===void 0&&(B=i.TEXTURE0+Y-1),Q!==B&&(i.activeTexture(B),Q=B)}function O(B,te,de){de===void 0&&(Q===null?de=i.TEXTURE0+Y-1:de=Q);let ye=he[de];ye===void 0&&(ye={type:void 0,texture:void 0},he[de]=ye),(ye.type!==B||ye.texture!==
te)&&(Q!==de&&(i.activeTexture(de),Q=de),i.bindTexture(B,te||Pe[B]),ye.type=B,ye.texture=te)}function we(){let B=he[Q];B!==void 0&&B.type!==void 0&&(i.bindTexture(B.type,null),B.type=void 0,B.texture=void 0)}function Ye(){try{i.compressedTexImage2D(...arguments)}catch(B){ot("WebGLState:",B)}}function dt(){try{i.compressedTexImage3D(...arguments)}catch(B){ot("WebGLState:",B)}}function xe(){try{i.texSubImage2D(
...arguments)}catch(B){ot("WebGLState:",B)}}function Dt(){try{i.texSubImage3D(...arguments)}catch(B){ot("WebGLState:",B)}}function Ze(){try{i.compressedTexSubImage2D(...arguments)}catch(B){ot("WebGLState:",B)}}function et(){try{i.compressedTexSubImage3D(...arguments)}catch(B){ot("WebGLState:",B)}}function P(){try{i.texStorage2D(...arguments)}catch(B){ot("WebGLState:",B)}}function w(){try{i.texStorage3D(
...arguments)}catch(B){ot("WebGLState:",B)}}function X(){try{i.texImage2D(...arguments)}catch(B){ot("WebGLState:",B)}}function ce(){try{i.texImage3D(...arguments)}catch(B){ot("WebGLState:",B)}}function re(B){return d[B]!==void 0?d[B]:i.getParameter(B)}function Te(B,te){d[B]!==te&&(i.pixelStorei(B,te),d[B]=te)}function Ae(B){j.equals(B)===!1&&(i.scissor(B.x,B.y,B.z,B.w),j.copy(B))}function ee(B){_e.
equals(B)===!1&&(i.viewport(B.x,B.y,B.z,B.w),_e.copy(B))}function ne(B,te){let de=c.get(te);de===void 0&&(de=new WeakMap,c.set(te,de));let ye=de.get(B);ye===void 0&&(ye=i.getUniformBlockIndex(te,B.name),i.uniformBlockBinding(te,ye,ye),de.set(B,ye))}function me(B,te,de){let De=c.get(te).get(B);l[De]!==de&&(i.bindBufferBase(i.UNIFORM_BUFFER,De,de),l[De]=de)}function Ge(){i.disable(i.BLEND),i.disable(
i.CULL_FACE),i.disable(i.DEPTH_TEST),i.disable(i.POLYGON_OFFSET_FILL),i.disable(i.SCISSOR_TEST),i.disable(i.STENCIL_TEST),i.disable(i.SAMPLE_ALPHA_TO_COVERAGE),i.blendEquation(i.FUNC_ADD),i.blendFunc(i.ONE,i.ZERO),i.blendFuncSeparate(i.ONE,i.ZERO,i.ONE,i.ZERO),i.blendColor(0,0,0,0),i.colorMask(!0,!0,!0,!0),i.clearColor(0,0,0,0),i.depthMask(!0),i.depthFunc(i.LESS),o.setReversed(!1),i.clearDepth(1),
i.stencilMask(4294967295),i.stencilFunc(i.ALWAYS,0,4294967295),i.stencilOp(i.KEEP,i.KEEP,i.KEEP),i.clearStencil(0),i.cullFace(i.BACK),i.frontFace(i.CCW),i.polygonOffset(0,0),i.activeTexture(i.TEXTURE0),i.bindFramebuffer(i.FRAMEBUFFER,null),i.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),i.bindFramebuffer(i.READ_FRAMEBUFFER,null),i.useProgram(null),i.lineWidth(1),i.scissor(0,0,i.canvas.width,i.canvas.height),
i.viewport(0,0,i.canvas.width,i.canvas.height),i.pixelStorei(i.PACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,!1),i.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),i.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,i.BROWSER_DEFAULT_WEBGL),i.pixelStorei(i.PACK_ROW_LENGTH,0),i.pixelStorei(i.PACK_SKIP_PIXELS,0),i.pixelStorei(i.PACK_SKIP_ROWS,0),i.pixelStorei(
i.UNPACK_ROW_LENGTH,0),i.pixelStorei(i.UNPACK_IMAGE_HEIGHT,0),i.pixelStorei(i.UNPACK_SKIP_PIXELS,0),i.pixelStorei(i.UNPACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_SKIP_IMAGES,0),h={},d={},Q=null,he={},u={},l={},f=new WeakMap,p=[],v=null,m=!1,g=null,y=null,E=null,S=null,C=null,M=null,_=null,b=new Et(0,0,0),F=0,R=!1,L=null,k=null,U=null,z=null,V=null,j.set(0,0,i.canvas.width,i.canvas.height),_e.set(0,0,
i.canvas.width,i.canvas.height),r.reset(),o.reset(),a.reset()}return{buffers:{color:r,depth:o,stencil:a},enable:be,disable:He,bindFramebuffer:lt,getBoundFramebuffer:$e,drawBuffers:ct,useProgram:ut,setBlending:ge,setMaterial:ke,setFlipSided:Re,setCullFace:nt,setLineWidth:Be,setPolygonOffset:mt,setScissorTest:ft,activeTexture:_t,bindTexture:O,unbindTexture:we,compressedTexImage2D:Ye,compressedTexImage3D:dt,
texImage2D:X,texImage3D:ce,pixelStorei:Te,getParameter:re,updateUBOMapping:ne,uniformBlockBinding:me,texStorage2D:P,texStorage3D:w,texSubImage2D:xe,texSubImage3D:Dt,compressedTexSubImage2D:Ze,compressedTexSubImage3D:et,scissor:Ae,viewport:ee,reset:Ge}}function IT(i,e,t,n,s,r,o){let a=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>
"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new ve,h=new WeakMap,d=new Set,u,f=new WeakMap,p=new Set,v=new FinalizationRegistry(P=>p.delete(P)),m=!1;try{m=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function g(P,w){return m?new OffscreenCanvas(P,w):ca("canvas")}function y(P,w,X){let ce=1,re=et(P);if((re.width>X||re.height>X)&&(ce=X/Math.max(re.width,
re.height)),ce<1)if(typeof HTMLImageElement<"u"&&P instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&P instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&P instanceof ImageBitmap||typeof VideoFrame<"u"&&P instanceof VideoFrame){let Te=Math.floor(ce*re.width),Ae=Math.floor(ce*re.height);u===void 0&&(u=g(Te,Ae));let ee=w?g(Te,Ae):u;return ee.width=Te,ee.height=Ae,ee.getContext("2d").drawImage(
P,0,0,Te,Ae),at("WebGLRenderer: Texture has been resized from ("+re.width+"x"+re.height+") to ("+Te+"x"+Ae+")."),ee}else return"data"in P&&at("WebGLRenderer: Image in DataTexture is too big ("+re.width+"x"+re.height+")."),P;return P}function E(P){return P.type===$n&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:P.generateMipmaps}function S(P){i.generateMipmap(P)}
function C(P){return P.isWebGLCubeRenderTarget?i.TEXTURE_CUBE_MAP:P.isWebGL3DRenderTarget?i.TEXTURE_3D:P.isWebGLArrayRenderTarget||P.isCompressedArrayTexture?i.TEXTURE_2D_ARRAY:i.TEXTURE_2D}function M(P,w,X,ce,re,Te=!1){if(P!==null){if(i[P]!==void 0)return i[P];at("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+P+"'")}let Ae;ce&&(Ae=e.get("EXT_texture_norm16"),Ae||at("WebGLRen\
derer: Unable to use normalized textures without EXT_texture_norm16 extension"));let ee=w;if(w===i.RED&&(X===i.FLOAT&&(ee=i.R32F),X===i.HALF_FLOAT&&(ee=i.R16F),X===i.UNSIGNED_BYTE&&(ee=i.R8),X===i.UNSIGNED_SHORT&&Ae&&(ee=Ae.R16_EXT),X===i.SHORT&&Ae&&(ee=Ae.R16_SNORM_EXT)),w===i.RED_INTEGER&&(X===i.UNSIGNED_BYTE&&(ee=i.R8UI),X===i.UNSIGNED_SHORT&&(ee=i.R16UI),X===i.UNSIGNED_INT&&(ee=i.R32UI),X===i.
BYTE&&(ee=i.R8I),X===i.SHORT&&(ee=i.R16I),X===i.INT&&(ee=i.R32I)),w===i.RG&&(X===i.FLOAT&&(ee=i.RG32F),X===i.HALF_FLOAT&&(ee=i.RG16F),X===i.UNSIGNED_BYTE&&(ee=i.RG8),X===i.UNSIGNED_SHORT&&Ae&&(ee=Ae.RG16_EXT),X===i.SHORT&&Ae&&(ee=Ae.RG16_SNORM_EXT)),w===i.RG_INTEGER&&(X===i.UNSIGNED_BYTE&&(ee=i.RG8UI),X===i.UNSIGNED_SHORT&&(ee=i.RG16UI),X===i.UNSIGNED_INT&&(ee=i.RG32UI),X===i.BYTE&&(ee=i.RG8I),X===
i.SHORT&&(ee=i.RG16I),X===i.INT&&(ee=i.RG32I)),w===i.RGB_INTEGER&&(X===i.UNSIGNED_BYTE&&(ee=i.RGB8UI),X===i.UNSIGNED_SHORT&&(ee=i.RGB16UI),X===i.UNSIGNED_INT&&(ee=i.RGB32UI),X===i.BYTE&&(ee=i.RGB8I),X===i.SHORT&&(ee=i.RGB16I),X===i.INT&&(ee=i.RGB32I)),w===i.RGBA_INTEGER&&(X===i.UNSIGNED_BYTE&&(ee=i.RGBA8UI),X===i.UNSIGNED_SHORT&&(ee=i.RGBA16UI),X===i.UNSIGNED_INT&&(ee=i.RGBA32UI),X===i.BYTE&&(ee=i.
RGBA8I),X===i.SHORT&&(ee=i.RGBA16I),X===i.INT&&(ee=i.RGBA32I)),w===i.RGB&&(X===i.UNSIGNED_SHORT&&Ae&&(ee=Ae.RGB16_EXT),X===i.SHORT&&Ae&&(ee=Ae.RGB16_SNORM_EXT),X===i.UNSIGNED_INT_5_9_9_9_REV&&(ee=i.RGB9_E5),X===i.UNSIGNED_INT_10F_11F_11F_REV&&(ee=i.R11F_G11F_B10F)),w===i.RGBA){let ne=Te?aa:Tt.getTransfer(re);X===i.FLOAT&&(ee=i.RGBA32F),X===i.HALF_FLOAT&&(ee=i.RGBA16F),X===i.UNSIGNED_BYTE&&(ee=ne===
Ft?i.SRGB8_ALPHA8:i.RGBA8),X===i.UNSIGNED_SHORT&&Ae&&(ee=Ae.RGBA16_EXT),X===i.SHORT&&Ae&&(ee=Ae.RGBA16_SNORM_EXT),X===i.UNSIGNED_SHORT_4_4_4_4&&(ee=i.RGBA4),X===i.UNSIGNED_SHORT_5_5_5_1&&(ee=i.RGB5_A1)}return(ee===i.R16F||ee===i.R32F||ee===i.RG16F||ee===i.RG32F||ee===i.RGBA16F||ee===i.RGBA32F)&&e.get("EXT_color_buffer_float"),ee}function _(P,w){let X;return P?w===null||w===Li||w===_r?X=i.DEPTH24_STENCIL8:
w===$n?X=i.DEPTH32F_STENCIL8:w===Eo&&(X=i.DEPTH24_STENCIL8,at("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):w===null||w===Li||w===_r?X=i.DEPTH_COMPONENT24:w===$n?X=i.DEPTH_COMPONENT32F:w===Eo&&(X=i.DEPTH_COMPONENT16),X}function b(P,w){return E(P)===!0||P.isFramebufferTexture&&P.minFilter!==tn&&P.minFilter!==En?Math.log2(Math.max(w.width,w.height))+
1:P.mipmaps.length>0?P.mipmaps.length:P.isCompressedTexture&&Array.isArray(P.image)?w.mipmaps.length:1}function F(P){let w=new WeakRef(P);n.get(P).__ref=w,p.add(w),v.register(P,w,w)}function R(P){let w=n.get(P).__ref;w!==void 0&&(p.delete(w),v.unregister(w))}function L(P){U(P.target)}function k(P){z(P.target)}function U(P){P.removeEventListener("dispose",L),R(P),Y(P),P.isVideoTexture&&h.delete(P),
P.isHTMLTexture&&d.delete(P)}function z(P){P.removeEventListener("dispose",k),R(P),ie(P)}function V(){for(let P of p){let w=P.deref();w!==void 0&&(w.isRenderTarget===!0?z(w):U(w))}p.clear(),d.clear()}function Y(P){let w=n.get(P);if(w.__webglInit===void 0)return;let X=P.source,ce=f.get(X);if(ce){let re=ce[w.__cacheKey];re.usedTimes--,re.usedTimes===0&&G(P),Object.keys(ce).length===0&&f.delete(X)}n.
remove(P)}function G(P){let w=n.get(P);i.deleteTexture(w.__webglTexture);let X=P.source,ce=f.get(X);delete ce[w.__cacheKey],o.memory.textures--}function ie(P){let w=n.get(P);w.__depthDisposeCallback&&w.__depthDisposeCallback();let X=P.depthTexture;if(X&&X.renderTarget===P&&U(X),P.isWebGLCubeRenderTarget)for(let re=0;re<6;re++){if(Array.isArray(w.__webglFramebuffer[re]))for(let Te=0;Te<w.__webglFramebuffer[re].
length;Te++)i.deleteFramebuffer(w.__webglFramebuffer[re][Te]);else i.deleteFramebuffer(w.__webglFramebuffer[re]);w.__webglDepthbuffer&&i.deleteRenderbuffer(w.__webglDepthbuffer[re])}else{if(Array.isArray(w.__webglFramebuffer))for(let re=0;re<w.__webglFramebuffer.length;re++)i.deleteFramebuffer(w.__webglFramebuffer[re]);else i.deleteFramebuffer(w.__webglFramebuffer);if(w.__webglDepthbuffer&&i.deleteRenderbuffer(
w.__webglDepthbuffer),w.__webglMultisampledFramebuffer&&i.deleteFramebuffer(w.__webglMultisampledFramebuffer),w.__webglColorRenderbuffer)for(let re=0;re<w.__webglColorRenderbuffer.length;re++)w.__webglColorRenderbuffer[re]&&i.deleteRenderbuffer(w.__webglColorRenderbuffer[re]);w.__webglDepthRenderbuffer&&i.deleteRenderbuffer(w.__webglDepthRenderbuffer)}let ce=P.textures;for(let re=0,Te=ce.length;re<
Te;re++){let Ae=n.get(ce[re]);Ae.__webglTexture&&(i.deleteTexture(Ae.__webglTexture),o.memory.textures--),n.remove(ce[re])}n.remove(P)}let Z=0;function Q(){Z=0}function he(){return Z}function ue(P){Z=P}function fe(){let P=Z;return P>=s.maxTextures&&at("WebGLTextures: Trying to use "+(P+1)+" texture units while this GPU supports only "+s.maxTextures),Z+=1,P}function j(P){let w=[];return w.push(P.wrapS),
w.push(P.wrapT),w.push(P.wrapR||0),w.push(P.magFilter),w.push(P.minFilter),w.push(P.anisotropy),w.push(P.internalFormat),w.push(P.format),w.push(P.type),w.push(P.generateMipmaps),w.push(P.mipmapsAutoUpdate),w.push(P.premultiplyAlpha),w.push(P.flipY),w.push(P.unpackAlignment),w.push(P.colorSpace),w.join()}function _e(P,w){let X=n.get(P);if(P.isVideoTexture&&Dt(P),P.isRenderTargetTexture===!1&&P.isExternalTexture!==
!0&&P.version>0&&X.__version!==P.version){let ce=P.image;if(ce===null)at("WebGLRenderer: Texture marked for update but no image data found.");else if(ce.complete===!1)at("WebGLRenderer: Texture marked for update but image is incomplete");else{ge(X,P,w);return}}else P.isExternalTexture&&(X.__webglTexture=P.sourceTexture?P.sourceTexture:null);t.bindTexture(i.TEXTURE_2D,X.__webglTexture,i.TEXTURE0+w)}
function Se(P,w){let X=n.get(P);if(P.isRenderTargetTexture===!1&&P.version>0&&X.__version!==P.version){ge(X,P,w);return}else P.isExternalTexture&&(X.__webglTexture=P.sourceTexture?P.sourceTexture:null);t.bindTexture(i.TEXTURE_2D_ARRAY,X.__webglTexture,i.TEXTURE0+w)}function Pe(P,w){let X=n.get(P);if(P.isRenderTargetTexture===!1&&P.version>0&&X.__version!==P.version){ge(X,P,w);return}t.bindTexture(
i.TEXTURE_3D,X.__webglTexture,i.TEXTURE0+w)}function be(P,w){let X=n.get(P);if(P.version>0&&X.__version!==P.version){ke(X,P,w);return}t.bindTexture(i.TEXTURE_CUBE_MAP,X.__webglTexture,i.TEXTURE0+w)}let He={[hc]:i.REPEAT,[Ji]:i.CLAMP_TO_EDGE,[uc]:i.MIRRORED_REPEAT},lt={[tn]:i.NEAREST,[kc]:i.NEAREST_MIPMAP_NEAREST,[Yd]:i.NEAREST_MIPMAP_LINEAR,[En]:i.LINEAR,[Jg]:i.LINEAR_MIPMAP_NEAREST,[gr]:i.LINEAR_MIPMAP_LINEAR},
$e={[t0]:i.NEVER,[sf]:i.ALWAYS,[n0]:i.LESS,[Ga]:i.LEQUAL,[i0]:i.EQUAL,[nf]:i.GEQUAL,[s0]:i.GREATER,[r0]:i.NOTEQUAL};function ct(P,w){let X=w.magFilter,ce=w.minFilter;if(w.type===$n&&w.format!==Qi&&w.format!==os&&e.has("OES_texture_float_linear")===!1&&((X!==tn||ce!==tn&&ce!==kc)&&ji("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported \
on this device. Falling back to nearest filtering."),X=tn,ce=ce!==tn&&ce!==En&&w.mipmaps.length>0?kc:tn),i.texParameteri(P,i.TEXTURE_WRAP_S,He[w.wrapS]),i.texParameteri(P,i.TEXTURE_WRAP_T,He[w.wrapT]),(P===i.TEXTURE_3D||P===i.TEXTURE_2D_ARRAY)&&i.texParameteri(P,i.TEXTURE_WRAP_R,He[w.wrapR]),i.texParameteri(P,i.TEXTURE_MAG_FILTER,lt[X]),i.texParameteri(P,i.TEXTURE_MIN_FILTER,lt[ce]),w.compareFunction&&
(i.texParameteri(P,i.TEXTURE_COMPARE_MODE,i.COMPARE_REF_TO_TEXTURE),i.texParameteri(P,i.TEXTURE_COMPARE_FUNC,$e[w.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(w.magFilter===tn||w.minFilter!==Yd&&w.minFilter!==gr||w.type===$n&&e.has("OES_texture_float_linear")===!1)return;if(w.anisotropy>1||n.get(w).__currentAnisotropy){let re=e.get("EXT_texture_filter_anisotropic");i.texParameterf(
P,re.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(w.anisotropy,s.getMaxAnisotropy())),n.get(w).__currentAnisotropy=w.anisotropy}}}function ut(P,w){let X=!1;P.__webglInit===void 0&&(P.__webglInit=!0,w.addEventListener("dispose",L),F(w));let ce=w.source,re=f.get(ce);re===void 0&&(re={},f.set(ce,re));let Te=j(w);if(Te!==P.__cacheKey){re[Te]===void 0&&(re[Te]={texture:i.createTexture(),usedTimes:0},o.memory.textures++,
X=!0),re[Te].usedTimes++;let Ae=re[P.__cacheKey];Ae!==void 0&&(re[P.__cacheKey].usedTimes--,Ae.usedTimes===0&&G(w)),P.__cacheKey=Te,P.__webglTexture=re[Te].texture}return X}function se(P,w,X){return Math.floor(Math.floor(P/X)/w)}function Me(P,w,X,ce){let Te=P.updateRanges;if(Te.length===0)t.texSubImage2D(i.TEXTURE_2D,0,0,0,w.width,w.height,X,ce,w.data);else{Te.sort((Ge,B)=>Ge.start-B.start);let Ae=0;
for(let Ge=1;Ge<Te.length;Ge++){let B=Te[Ae],te=Te[Ge],de=B.start+B.count,ye=se(te.start,w.width,4),De=se(B.start,w.width,4);te.start<=de+1&&ye===De&&se(te.start+te.count-1,w.width,4)===ye?B.count=Math.max(B.count,te.start+te.count-B.start):(++Ae,Te[Ae]=te)}Te.length=Ae+1;let ee=t.getParameter(i.UNPACK_ROW_LENGTH),ne=t.getParameter(i.UNPACK_SKIP_PIXELS),me=t.getParameter(i.UNPACK_SKIP_ROWS);t.pixelStorei(
i.UNPACK_ROW_LENGTH,w.width);for(let Ge=0,B=Te.length;Ge<B;Ge++){let te=Te[Ge],de=Math.floor(te.start/4),ye=Math.ceil(te.count/4),De=de%w.width,Ne=Math.floor(de/w.width),je=ye,ae=1;t.pixelStorei(i.UNPACK_SKIP_PIXELS,De),t.pixelStorei(i.UNPACK_SKIP_ROWS,Ne),t.texSubImage2D(i.TEXTURE_2D,0,De,Ne,je,ae,X,ce,w.data)}P.clearUpdateRanges(),t.pixelStorei(i.UNPACK_ROW_LENGTH,ee),t.pixelStorei(i.UNPACK_SKIP_PIXELS,
ne),t.pixelStorei(i.UNPACK_SKIP_ROWS,me)}}function ge(P,w,X){let ce=i.TEXTURE_2D;(w.isDataArrayTexture||w.isCompressedArrayTexture)&&(ce=i.TEXTURE_2D_ARRAY),w.isData3DTexture&&(ce=i.TEXTURE_3D);let re=ut(P,w),Te=w.source;t.bindTexture(ce,P.__webglTexture,i.TEXTURE0+X);let Ae=n.get(Te);if(Te.version!==Ae.__version||re===!0){if(t.activeTexture(i.TEXTURE0+X),(typeof ImageBitmap<"u"&&w.image instanceof
ImageBitmap)===!1){let ae=Tt.getPrimaries(Tt.workingColorSpace),it=w.colorSpace===bs?null:Tt.getPrimaries(w.colorSpace),Xe=w.colorSpace===bs||ae===it?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,w.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,w.premultiplyAlpha),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Xe)}t.pixelStorei(i.UNPACK_ALIGNMENT,w.unpackAlignment);
let ne=y(w.image,!1,s.maxTextureSize);ne=Ze(w,ne);let me=r.convert(w.format,w.colorSpace),Ge=r.convert(w.type),B=M(w.internalFormat,me,Ge,w.normalized,w.colorSpace,w.isVideoTexture);ct(ce,w);let te,de=w.mipmaps,ye=w.isVideoTexture!==!0,De=Ae.__version===void 0||re===!0,Ne=Te.dataReady,je=b(w,ne);if(w.isDepthTexture)B=_(w.format===os,w.type),De&&(ye?t.texStorage2D(i.TEXTURE_2D,1,B,ne.width,ne.height):
t.texImage2D(i.TEXTURE_2D,0,B,ne.width,ne.height,0,me,Ge,null));else if(w.isDataTexture)if(de.length>0){ye&&De&&t.texStorage2D(i.TEXTURE_2D,je,B,de[0].width,de[0].height);for(let ae=0,it=de.length;ae<it;ae++)te=de[ae],ye?Ne&&t.texSubImage2D(i.TEXTURE_2D,ae,0,0,te.width,te.height,me,Ge,te.data):t.texImage2D(i.TEXTURE_2D,ae,B,te.width,te.height,0,me,Ge,te.data);w.generateMipmaps=!1}else ye?(De&&t.texStorage2D(
i.TEXTURE_2D,je,B,ne.width,ne.height),Ne&&Me(w,ne,me,Ge)):t.texImage2D(i.TEXTURE_2D,0,B,ne.width,ne.height,0,me,Ge,ne.data);else if(w.isCompressedTexture)if(w.isCompressedArrayTexture){ye&&De&&t.texStorage3D(i.TEXTURE_2D_ARRAY,je,B,de[0].width,de[0].height,ne.depth);for(let ae=0,it=de.length;ae<it;ae++)if(te=de[ae],w.format!==Ni)if(me!==null)if(ye){if(Ne)if(w.layerUpdates.size>0){let Xe=df(te.width,
te.height,w.format,w.type);for(let Le of w.layerUpdates){let tt=te.data.subarray(Le*Xe/te.data.BYTES_PER_ELEMENT,(Le+1)*Xe/te.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,ae,0,0,Le,te.width,te.height,1,me,tt)}}else t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,ae,0,0,0,te.width,te.height,ne.depth,me,te.data)}else t.compressedTexImage3D(i.TEXTURE_2D_ARRAY,ae,B,te.width,te.height,
ne.depth,0,te.data,0,0);else at("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else ye?Ne&&t.texSubImage3D(i.TEXTURE_2D_ARRAY,ae,0,0,0,te.width,te.height,ne.depth,me,Ge,te.data):t.texImage3D(i.TEXTURE_2D_ARRAY,ae,B,te.width,te.height,ne.depth,0,me,Ge,te.data);w.layerUpdates.size>0&&w.clearLayerUpdates()}else{ye&&De&&t.texStorage2D(i.TEXTURE_2D,je,B,de[0].
width,de[0].height);for(let ae=0,it=de.length;ae<it;ae++)te=de[ae],w.format!==Ni?me!==null?ye?Ne&&t.compressedTexSubImage2D(i.TEXTURE_2D,ae,0,0,te.width,te.height,me,te.data):t.compressedTexImage2D(i.TEXTURE_2D,ae,B,te.width,te.height,0,te.data):at("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):ye?Ne&&t.texSubImage2D(i.TEXTURE_2D,ae,0,0,te.width,te.height,
me,Ge,te.data):t.texImage2D(i.TEXTURE_2D,ae,B,te.width,te.height,0,me,Ge,te.data)}else if(w.isDataArrayTexture)if(ye){if(De&&t.texStorage3D(i.TEXTURE_2D_ARRAY,je,B,ne.width,ne.height,ne.depth),Ne)if(w.layerUpdates.size>0){let ae=df(ne.width,ne.height,w.format,w.type);for(let it of w.layerUpdates){let Xe=ne.data.subarray(it*ae/ne.data.BYTES_PER_ELEMENT,(it+1)*ae/ne.data.BYTES_PER_ELEMENT);t.texSubImage3D(
i.TEXTURE_2D_ARRAY,0,0,0,it,ne.width,ne.height,1,me,Ge,Xe)}w.clearLayerUpdates()}else t.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,0,ne.width,ne.height,ne.depth,me,Ge,ne.data)}else t.texImage3D(i.TEXTURE_2D_ARRAY,0,B,ne.width,ne.height,ne.depth,0,me,Ge,ne.data);else if(w.isData3DTexture)ye?(De&&t.texStorage3D(i.TEXTURE_3D,je,B,ne.width,ne.height,ne.depth),Ne&&t.texSubImage3D(i.TEXTURE_3D,0,0,0,0,ne.width,
ne.height,ne.depth,me,Ge,ne.data)):t.texImage3D(i.TEXTURE_3D,0,B,ne.width,ne.height,ne.depth,0,me,Ge,ne.data);else if(w.isFramebufferTexture){if(De)if(ye)t.texStorage2D(i.TEXTURE_2D,je,B,ne.width,ne.height);else{let ae=ne.width,it=ne.height;for(let Xe=0;Xe<je;Xe++)t.texImage2D(i.TEXTURE_2D,Xe,B,ae,it,0,me,Ge,null),ae>>=1,it>>=1}}else if(w.isHTMLTexture){if(typeof i.texElementSubImage2D=="function"){
let ae=i.canvas;if(ae.getAttribute("content")!=="drawable"&&ae.setAttribute("content","drawable"),ne.hasAttribute("drawable")||ne.setAttribute("drawable",""),ne.parentNode!==ae){ae.appendChild(ne),d.add(w),ae.onpaint=tt=>{let zt=tt.changedElements;for(let Mn of d)zt.includes(Mn.image)&&(Mn.needsUpdate=!0)},ae.requestPaint();return}let it;try{it=ae.getElementImageDefaultSize(ne)}catch(tt){if(tt.name!==
"InvalidStateError")throw tt;ae.requestPaint();return}let Xe=Math.ceil(it.width),Le=Math.ceil(it.height);if(Xe===0||Le===0)return;(De||P.__width!==Xe||P.__height!==Le)&&(t.texImage2D(i.TEXTURE_2D,0,i.RGBA8,Xe,Le,0,i.RGBA,i.UNSIGNED_BYTE,null),P.__width=Xe,P.__height=Le),i.texElementSubImage2D(i.TEXTURE_2D,0,0,0,ne,{width:Xe,height:Le}),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MIN_FILTER,i.LINEAR),i.
texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_S,i.CLAMP_TO_EDGE),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_T,i.CLAMP_TO_EDGE)}}else if(de.length>0){if(ye&&De){let ae=et(de[0]);t.texStorage2D(i.TEXTURE_2D,je,B,ae.width,ae.height)}for(let ae=0,it=de.length;ae<it;ae++)te=de[ae],ye?Ne&&t.texSubImage2D(i.TEXTURE_2D,ae,0,0,me,Ge,te):t.texImage2D(i.TEXTURE_2D,ae,B,me,Ge,te);w.generateMipmaps=!1}else if(ye){
if(De){let ae=et(ne);t.texStorage2D(i.TEXTURE_2D,je,B,ae.width,ae.height)}Ne&&t.texSubImage2D(i.TEXTURE_2D,0,0,0,me,Ge,ne)}else t.texImage2D(i.TEXTURE_2D,0,B,me,Ge,ne);E(w)&&w.mipmapsAutoUpdate===!0&&S(ce),Ae.__version=Te.version,w.onUpdate&&w.onUpdate(w)}P.__version=w.version}function ke(P,w,X){if(w.image.length!==6)return;let ce=ut(P,w),re=w.source;t.bindTexture(i.TEXTURE_CUBE_MAP,P.__webglTexture,
i.TEXTURE0+X);let Te=n.get(re);if(re.version!==Te.__version||ce===!0){t.activeTexture(i.TEXTURE0+X);let Ae=Tt.getPrimaries(Tt.workingColorSpace),ee=w.colorSpace===bs?null:Tt.getPrimaries(w.colorSpace),ne=w.colorSpace===bs||Ae===ee?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,w.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,w.premultiplyAlpha),t.pixelStorei(i.UNPACK_ALIGNMENT,
w.unpackAlignment),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,ne);let me=w.isCompressedTexture||w.image[0].isCompressedTexture,Ge=w.image[0]&&w.image[0].isDataTexture,B=[];for(let Le=0;Le<6;Le++)!me&&!Ge?B[Le]=y(w.image[Le],!0,s.maxCubemapSize):B[Le]=Ge?w.image[Le].image:w.image[Le],B[Le]=Ze(w,B[Le]);let te=B[0],de=r.convert(w.format,w.colorSpace),ye=r.convert(w.type),De=M(w.internalFormat,
de,ye,w.normalized,w.colorSpace),Ne=w.isVideoTexture!==!0,je=Te.__version===void 0||ce===!0,ae=re.dataReady,it=b(w,te);ct(i.TEXTURE_CUBE_MAP,w);let Xe;if(w.isDepthTexture){if(De=_(w.format===os,w.type),je)if(Ne)t.texStorage2D(i.TEXTURE_CUBE_MAP,1,De,te.width,te.height);else for(let Le=0;Le<6;Le++)t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Le,0,De,te.width,te.height,0,de,ye,null)}else if(me){Ne&&je&&
t.texStorage2D(i.TEXTURE_CUBE_MAP,it,De,te.width,te.height);for(let Le=0;Le<6;Le++){Xe=B[Le].mipmaps;for(let tt=0;tt<Xe.length;tt++){let zt=Xe[tt];w.format!==Ni?de!==null?Ne?ae&&t.compressedTexSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Le,tt,0,0,zt.width,zt.height,de,zt.data):t.compressedTexImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Le,tt,De,zt.width,zt.height,0,zt.data):at("WebGLRenderer: Attempt to loa\
d unsupported compressed texture format in .setTextureCube()"):Ne?ae&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Le,tt,0,0,zt.width,zt.height,de,ye,zt.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Le,tt,De,zt.width,zt.height,0,de,ye,zt.data)}}}else{if(Xe=w.mipmaps,Ne&&je){Xe.length>0&&it++;let Le=et(B[0]);t.texStorage2D(i.TEXTURE_CUBE_MAP,it,De,Le.width,Le.height)}for(let Le=0;Le<6;Le++)if(Ge){
Ne?ae&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Le,0,0,0,B[Le].width,B[Le].height,de,ye,B[Le].data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Le,0,De,B[Le].width,B[Le].height,0,de,ye,B[Le].data);for(let tt=0;tt<Xe.length;tt++){let Mn=Xe[tt].image[Le].image;Ne?ae&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Le,tt+1,0,0,Mn.width,Mn.height,de,ye,Mn.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+
Le,tt+1,De,Mn.width,Mn.height,0,de,ye,Mn.data)}}else{Ne?ae&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Le,0,0,0,de,ye,B[Le]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Le,0,De,de,ye,B[Le]);for(let tt=0;tt<Xe.length;tt++){let zt=Xe[tt];Ne?ae&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Le,tt+1,0,0,de,ye,zt.image[Le]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+Le,tt+1,De,de,ye,zt.image[Le])}}}E(
w)&&w.mipmapsAutoUpdate===!0&&S(i.TEXTURE_CUBE_MAP),Te.__version=re.version,w.onUpdate&&w.onUpdate(w)}P.__version=w.version}function Re(P,w,X,ce,re,Te){let Ae=r.convert(X.format,X.colorSpace),ee=r.convert(X.type),ne=M(X.internalFormat,Ae,ee,X.normalized,X.colorSpace),me=n.get(w),Ge=n.get(X);if(Ge.__renderTarget=w,!me.__hasExternalTextures){let B=Math.max(1,w.width>>Te),te=Math.max(1,w.height>>Te);
re===i.TEXTURE_3D||re===i.TEXTURE_2D_ARRAY?t.texImage3D(re,Te,ne,B,te,w.depth,0,Ae,ee,null):t.texImage2D(re,Te,ne,B,te,0,Ae,ee,null)}t.bindFramebuffer(i.FRAMEBUFFER,P),xe(w)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,ce,re,Ge.__webglTexture,0,dt(w)):(re===i.TEXTURE_2D||re>=i.TEXTURE_CUBE_MAP_POSITIVE_X&&re<=i.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&i.framebufferTexture2D(i.FRAMEBUFFER,ce,re,Ge.__webglTexture,
Te),t.bindFramebuffer(i.FRAMEBUFFER,null)}function nt(P,w,X){if(i.bindRenderbuffer(i.RENDERBUFFER,P),w.depthBuffer){let ce=w.depthTexture,re=ce&&ce.isDepthTexture?ce.type:null,Te=_(w.stencilBuffer,re),Ae=w.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;xe(w)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,dt(w),Te,w.width,w.height):X?i.renderbufferStorageMultisample(i.RENDERBUFFER,
dt(w),Te,w.width,w.height):i.renderbufferStorage(i.RENDERBUFFER,Te,w.width,w.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,Ae,i.RENDERBUFFER,P)}else{let ce=w.textures;for(let re=0;re<ce.length;re++){let Te=ce[re],Ae=r.convert(Te.format,Te.colorSpace),ee=r.convert(Te.type),ne=M(Te.internalFormat,Ae,ee,Te.normalized,Te.colorSpace);xe(w)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,dt(w),ne,w.
width,w.height):X?i.renderbufferStorageMultisample(i.RENDERBUFFER,dt(w),ne,w.width,w.height):i.renderbufferStorage(i.RENDERBUFFER,ne,w.width,w.height)}}i.bindRenderbuffer(i.RENDERBUFFER,null)}function Be(P,w,X){let ce=w.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(i.FRAMEBUFFER,P),!(w.depthTexture&&w.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture \
must be an instance of THREE.DepthTexture.");let re=n.get(w.depthTexture);re.__renderTarget=w;let Te=ce?w.depthTexture.image[0]:w.depthTexture.image;(!re.__webglTexture||Te.width!==w.width||Te.height!==w.height)&&(Te.width=w.width,Te.height=w.height,w.depthTexture.needsUpdate=!0),ce?be(w.depthTexture,0):_e(w.depthTexture,0);let Ae=re.__webglTexture,ee=dt(w),ne=ce?i.TEXTURE_CUBE_MAP_POSITIVE_X+X:i.
TEXTURE_2D,me=w.depthTexture.format===os?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;if(w.depthTexture.format===Qi)xe(w)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,me,ne,Ae,0,ee):i.framebufferTexture2D(i.FRAMEBUFFER,me,ne,Ae,0);else if(w.depthTexture.format===os)xe(w)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,me,ne,Ae,0,ee):i.framebufferTexture2D(i.FRAMEBUFFER,me,ne,Ae,0);else throw new Error(
"THREE.WebGLTextures: Unknown depthTexture format.")}function mt(P){let w=n.get(P),X=P.isWebGLCubeRenderTarget===!0;if(w.__boundDepthTexture!==P.depthTexture){let ce=P.depthTexture;if(w.__depthDisposeCallback&&w.__depthDisposeCallback(),ce){let re=()=>{delete w.__boundDepthTexture,delete w.__depthDisposeCallback,ce.removeEventListener("dispose",re)};ce.addEventListener("dispose",re),w.__depthDisposeCallback=
re}w.__boundDepthTexture=ce}if(P.depthTexture&&!w.__autoAllocateDepthBuffer)if(X)for(let ce=0;ce<6;ce++)Be(w.__webglFramebuffer[ce],P,ce);else P.texture.mipmaps.length>0?Be(w.__webglFramebuffer[0],P,0):Be(w.__webglFramebuffer,P,0);else if(X){w.__webglDepthbuffer=[];for(let ce=0;ce<6;ce++)if(t.bindFramebuffer(i.FRAMEBUFFER,w.__webglFramebuffer[ce]),w.__webglDepthbuffer[ce]===void 0)w.__webglDepthbuffer[ce]=
i.createRenderbuffer(),nt(w.__webglDepthbuffer[ce],P,!1);else{let re=P.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,Te=w.__webglDepthbuffer[ce];i.bindRenderbuffer(i.RENDERBUFFER,Te),i.framebufferRenderbuffer(i.FRAMEBUFFER,re,i.RENDERBUFFER,Te)}}else if(P.texture.mipmaps.length>0?t.bindFramebuffer(i.FRAMEBUFFER,w.__webglFramebuffer[0]):t.bindFramebuffer(i.FRAMEBUFFER,w.__webglFramebuffer),
w.__webglDepthbuffer===void 0)w.__webglDepthbuffer=i.createRenderbuffer(),nt(w.__webglDepthbuffer,P,!1);else{let re=P.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,Te=w.__webglDepthbuffer;i.bindRenderbuffer(i.RENDERBUFFER,Te),i.framebufferRenderbuffer(i.FRAMEBUFFER,re,i.RENDERBUFFER,Te)}t.bindFramebuffer(i.FRAMEBUFFER,null)}function ft(P,w,X){let ce=n.get(P);w!==void 0&&Re(ce.__webglFramebuffer,
P,P.texture,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,0),X!==void 0&&mt(P)}function _t(P){let w=P.texture,X=n.get(P),ce=n.get(w);P.addEventListener("dispose",k),F(P);let re=P.textures,Te=P.isWebGLCubeRenderTarget===!0,Ae=re.length>1;if(Ae||(ce.__webglTexture===void 0&&(ce.__webglTexture=i.createTexture()),ce.__version=w.version,o.memory.textures++),Te){X.__webglFramebuffer=[];for(let ee=0;ee<6;ee++)if(w.mipmaps.
length>0){X.__webglFramebuffer[ee]=[];for(let ne=0;ne<w.mipmaps.length;ne++)X.__webglFramebuffer[ee][ne]=i.createFramebuffer()}else X.__webglFramebuffer[ee]=i.createFramebuffer()}else{if(w.mipmaps.length>0){X.__webglFramebuffer=[];for(let ee=0;ee<w.mipmaps.length;ee++)X.__webglFramebuffer[ee]=i.createFramebuffer()}else X.__webglFramebuffer=i.createFramebuffer();if(Ae)for(let ee=0,ne=re.length;ee<ne;ee++){
let me=n.get(re[ee]);me.__webglTexture===void 0&&(me.__webglTexture=i.createTexture(),o.memory.textures++)}if(P.samples>0&&xe(P)===!1){X.__webglMultisampledFramebuffer=i.createFramebuffer(),X.__webglColorRenderbuffer=[],t.bindFramebuffer(i.FRAMEBUFFER,X.__webglMultisampledFramebuffer);for(let ee=0;ee<re.length;ee++){let ne=re[ee];X.__webglColorRenderbuffer[ee]=i.createRenderbuffer(),i.bindRenderbuffer(
i.RENDERBUFFER,X.__webglColorRenderbuffer[ee]);let me=r.convert(ne.format,ne.colorSpace),Ge=r.convert(ne.type),B=M(ne.internalFormat,me,Ge,ne.normalized,ne.colorSpace,P.isXRRenderTarget===!0),te=dt(P);i.renderbufferStorageMultisample(i.RENDERBUFFER,te,B,P.width,P.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+ee,i.RENDERBUFFER,X.__webglColorRenderbuffer[ee])}i.bindRenderbuffer(
i.RENDERBUFFER,null),P.depthBuffer&&(X.__webglDepthRenderbuffer=i.createRenderbuffer(),nt(X.__webglDepthRenderbuffer,P,!0)),t.bindFramebuffer(i.FRAMEBUFFER,null)}}if(Te){t.bindTexture(i.TEXTURE_CUBE_MAP,ce.__webglTexture),ct(i.TEXTURE_CUBE_MAP,w);for(let ee=0;ee<6;ee++)if(w.mipmaps.length>0)for(let ne=0;ne<w.mipmaps.length;ne++)Re(X.__webglFramebuffer[ee][ne],P,w,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+
ee,ne);else Re(X.__webglFramebuffer[ee],P,w,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+ee,0);E(w)?S(i.TEXTURE_CUBE_MAP):w.mipmaps.length>0&&i.texParameteri(i.TEXTURE_CUBE_MAP,i.TEXTURE_MAX_LEVEL,w.mipmaps.length-1),t.unbindTexture()}else if(Ae){for(let ee=0,ne=re.length;ee<ne;ee++){let me=re[ee],Ge=n.get(me),B=i.TEXTURE_2D;(P.isWebGL3DRenderTarget||P.isWebGLArrayRenderTarget)&&(B=P.isWebGL3DRenderTarget?
i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(B,Ge.__webglTexture),ct(B,me),Re(X.__webglFramebuffer,P,me,i.COLOR_ATTACHMENT0+ee,B,0),E(me)&&S(B)}t.unbindTexture()}else{let ee=i.TEXTURE_2D;if((P.isWebGL3DRenderTarget||P.isWebGLArrayRenderTarget)&&(ee=P.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(ee,ce.__webglTexture),ct(ee,w),w.mipmaps.length>0)for(let ne=0;ne<w.mipmaps.length;ne++)
Re(X.__webglFramebuffer[ne],P,w,i.COLOR_ATTACHMENT0,ee,ne);else Re(X.__webglFramebuffer,P,w,i.COLOR_ATTACHMENT0,ee,0);E(w)?S(ee):w.mipmaps.length>0&&i.texParameteri(ee,i.TEXTURE_MAX_LEVEL,w.mipmaps.length-1),t.unbindTexture()}P.depthBuffer&&mt(P)}function O(P){let w=P.textures;for(let X=0,ce=w.length;X<ce;X++){let re=w[X];if(E(re)&&re.mipmapsAutoUpdate===!0){let Te=C(P),Ae=n.get(re).__webglTexture;
t.bindTexture(Te,Ae),S(Te),t.unbindTexture()}}}let we=[];function Ye(P){if(P.samples>0){if(xe(P)===!1){let w=P.textures,X=P.width,ce=P.height,re=i.COLOR_BUFFER_BIT,Te=P.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,Ae=n.get(P),ee=w.length>1;if(ee)for(let me=0;me<w.length;me++)t.bindFramebuffer(i.FRAMEBUFFER,Ae.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.
COLOR_ATTACHMENT0+me,i.RENDERBUFFER,null),t.bindFramebuffer(i.FRAMEBUFFER,Ae.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+me,i.TEXTURE_2D,null,0);t.bindFramebuffer(i.READ_FRAMEBUFFER,Ae.__webglMultisampledFramebuffer),P.texture.mipmaps.length>0?t.bindFramebuffer(i.DRAW_FRAMEBUFFER,Ae.__webglFramebuffer[0]):t.bindFramebuffer(i.DRAW_FRAMEBUFFER,Ae.__webglFramebuffer);
for(let me=0;me<w.length;me++){if(P.resolveDepthBuffer&&(P.depthBuffer&&(re|=i.DEPTH_BUFFER_BIT),P.stencilBuffer&&P.resolveStencilBuffer&&(re|=i.STENCIL_BUFFER_BIT)),ee){i.framebufferRenderbuffer(i.READ_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.RENDERBUFFER,Ae.__webglColorRenderbuffer[me]);let Ge=n.get(w[me]).__webglTexture;i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,Ge,0)}i.
blitFramebuffer(0,0,X,ce,0,0,X,ce,re,i.NEAREST),l===!0&&(we.length=0,we.push(i.COLOR_ATTACHMENT0+me),P.depthBuffer&&P.storeMultisampledDepthBuffer===!1&&we.push(Te),i.invalidateFramebuffer(i.READ_FRAMEBUFFER,we))}if(t.bindFramebuffer(i.READ_FRAMEBUFFER,null),t.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),ee)for(let me=0;me<w.length;me++){t.bindFramebuffer(i.FRAMEBUFFER,Ae.__webglMultisampledFramebuffer),
i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+me,i.RENDERBUFFER,Ae.__webglColorRenderbuffer[me]);let Ge=n.get(w[me]).__webglTexture;t.bindFramebuffer(i.FRAMEBUFFER,Ae.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+me,i.TEXTURE_2D,Ge,0)}t.bindFramebuffer(i.DRAW_FRAMEBUFFER,Ae.__webglMultisampledFramebuffer)}else if(P.depthBuffer&&P.storeMultisampledDepthBuffer===
!1&&l){let w=P.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;i.invalidateFramebuffer(i.DRAW_FRAMEBUFFER,[w])}}}function dt(P){return Math.min(s.maxSamples,P.samples)}function xe(P){let w=n.get(P);return P.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&w.__useRenderToTexture!==!1}function Dt(P){let w=o.render.frame;h.get(P)!==w&&(h.set(P,w),P.update())}function Ze(P,w){
let X=P.colorSpace,ce=P.format,re=P.type;return P.isCompressedTexture===!0||P.isVideoTexture===!0||X!==oa&&X!==bs&&(Tt.getTransfer(X)===Ft?(ce!==Ni||re!==ci)&&at("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):ot("WebGLTextures: Unsupported texture color space:",X)),w}function et(P){return typeof HTMLImageElement<"u"&&P instanceof HTMLImageElement?(c.width=P.naturalWidth||
P.width,c.height=P.naturalHeight||P.height):typeof VideoFrame<"u"&&P instanceof VideoFrame?(c.width=P.displayWidth,c.height=P.displayHeight):(c.width=P.width,c.height=P.height),c}this.allocateTextureUnit=fe,this.resetTextureUnits=Q,this.getTextureUnits=he,this.setTextureUnits=ue,this.setTexture2D=_e,this.setTexture2DArray=Se,this.setTexture3D=Pe,this.setTextureCube=be,this.rebindTextures=ft,this.setupRenderTarget=
_t,this.updateRenderTargetMipmap=O,this.updateMultisampleRenderTarget=Ye,this.setupDepthRenderbuffer=mt,this.setupFrameBufferTexture=Re,this.useMultisampledRTT=xe,this.dispose=V}function LT(i,e){function t(n,s=bs){let r,o=Tt.getTransfer(s);if(n===ci)return i.UNSIGNED_BYTE;if(n===Vc)return i.UNSIGNED_SHORT_4_4_4_4;if(n===Gc)return i.UNSIGNED_SHORT_5_5_5_1;if(n===Kd)return i.UNSIGNED_INT_5_9_9_9_REV;
if(n===Jd)return i.UNSIGNED_INT_10F_11F_11F_REV;if(n===$d)return i.BYTE;if(n===Zd)return i.SHORT;if(n===Eo)return i.UNSIGNED_SHORT;if(n===zc)return i.INT;if(n===Li)return i.UNSIGNED_INT;if(n===$n)return i.FLOAT;if(n===Di)return i.HALF_FLOAT;if(n===jd)return i.ALPHA;if(n===Qd)return i.RGB;if(n===Ni)return i.RGBA;if(n===Qi)return i.DEPTH_COMPONENT;if(n===os)return i.DEPTH_STENCIL;if(n===ef)return i.
RED;if(n===Hc)return i.RED_INTEGER;if(n===Hs)return i.RG;if(n===Wc)return i.RG_INTEGER;if(n===Xc)return i.RGBA_INTEGER;if(n===Ua||n===Oa||n===Ba||n===ka)if(o===Ft)if(r=e.get("WEBGL_compressed_texture_s3tc_srgb"),r!==null){if(n===Ua)return r.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===Oa)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===Ba)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===ka)return r.
COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(r=e.get("WEBGL_compressed_texture_s3tc"),r!==null){if(n===Ua)return r.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===Oa)return r.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===Ba)return r.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===ka)return r.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===qc||n===Yc||n===$c||n===Zc)if(r=e.get("WEBGL_compressed_texture_pvrtc"),
r!==null){if(n===qc)return r.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===Yc)return r.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===$c)return r.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===Zc)return r.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===Kc||n===Jc||n===jc||n===Qc||n===eh||n===za||n===th)if(r=e.get("WEBGL_compressed_texture_etc"),r!==null){if(n===Kc||n===Jc)return o===Ft?r.COMPRESSED_SRGB8_ETC2:
r.COMPRESSED_RGB8_ETC2;if(n===jc)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:r.COMPRESSED_RGBA8_ETC2_EAC;if(n===Qc)return r.COMPRESSED_R11_EAC;if(n===eh)return r.COMPRESSED_SIGNED_R11_EAC;if(n===za)return r.COMPRESSED_RG11_EAC;if(n===th)return r.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===nh||n===ih||n===sh||n===rh||n===oh||n===ah||n===lh||n===ch||n===hh||n===uh||n===dh||n===fh||n===ph||
n===mh)if(r=e.get("WEBGL_compressed_texture_astc"),r!==null){if(n===nh)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:r.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===ih)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:r.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===sh)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:r.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===rh)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:
r.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===oh)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:r.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===ah)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:r.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===lh)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:r.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===ch)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:r.COMPRESSED_RGBA_ASTC_8x8_KHR;
if(n===hh)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:r.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===uh)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:r.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===dh)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:r.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===fh)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:r.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===ph)return o===
Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:r.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===mh)return o===Ft?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:r.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===gh||n===_h||n===xh)if(r=e.get("EXT_texture_compression_bptc"),r!==null){if(n===gh)return o===Ft?r.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:r.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===_h)return r.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;
if(n===xh)return r.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===yh||n===vh||n===Va||n===Sh)if(r=e.get("EXT_texture_compression_rgtc"),r!==null){if(n===yh)return r.COMPRESSED_RED_RGTC1_EXT;if(n===vh)return r.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===Va)return r.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===Sh)return r.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===_r?i.UNSIGNED_INT_24_8:
i[n]!==void 0?i[n]:null}return{convert:t}}var DT=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,NT=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,Mf=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let n=new ga(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=n}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,n=new ss({vertexShader:DT,fragmentShader:NT,uniforms:{
depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new yn(new Ii(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},bf=class extends es{constructor(e,t){super();let n=this,s=null,r=1,o=null,a="local-floor",l=1,c=null,h=null,d=null,u=null,f=null,p=null,v=typeof XRWebGLBinding<"u",m=new Mf,g={},y=t.getContextAttributes(),
E=null,S=null,C=[],M=[],_=new ve,b=null,F=null,R=new Vn;R.viewport=new kt;let L=new Vn;L.viewport=new kt;let k=[R,L],U=new Bc,z=null,V=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(j){let _e=C[j];return _e===void 0&&(_e=new go,C[j]=_e),_e.getTargetRaySpace()},this.getControllerGrip=function(j){let _e=C[j];return _e===void 0&&(_e=new go,C[j]=_e),_e.getGripSpace()},
this.getHand=function(j){let _e=C[j];return _e===void 0&&(_e=new go,C[j]=_e),_e.getHandSpace()};function Y(j){let _e=M.indexOf(j.inputSource);if(_e===-1)return;let Se=C[_e];Se!==void 0&&(Se.update(j.inputSource,j.frame,c||o),Se.dispatchEvent({type:j.type,data:j.inputSource}))}function G(){s.removeEventListener("select",Y),s.removeEventListener("selectstart",Y),s.removeEventListener("selectend",Y),
s.removeEventListener("squeeze",Y),s.removeEventListener("squeezestart",Y),s.removeEventListener("squeezeend",Y),s.removeEventListener("end",G),s.removeEventListener("inputsourceschange",ie);for(let j=0;j<C.length;j++){let _e=M[j];_e!==null&&(M[j]=null,C[j].disconnect(_e))}z=null,V=null,m.reset();for(let j in g)delete g[j];if(e.setRenderTarget(E),f=null,u=null,d=null,s=null,S=null,fe.stop(),n.isPresenting=
!1,e.setPixelRatio(b),e.setSize(_.width,_.height,!1),F!==null){let j=F.camera;j.fov=F.fov,j.zoom=F.zoom,j.updateProjectionMatrix(),F=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(j){r=j,n.isPresenting===!0&&at("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(j){a=j,n.isPresenting===!0&&at("WebXRManager: Cann\
ot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function(j){c=j},this.getBaseLayer=function(){return u!==null?u:f},this.getBinding=function(){return d===null&&v&&(d=new XRWebGLBinding(s,t)),d},this.getFrame=function(){return p},this.getSession=function(){return s},this.setSession=async function(j){if(s=j,s!==null){if(E=e.getRenderTarget(),
s.addEventListener("select",Y),s.addEventListener("selectstart",Y),s.addEventListener("selectend",Y),s.addEventListener("squeeze",Y),s.addEventListener("squeezestart",Y),s.addEventListener("squeezeend",Y),s.addEventListener("end",G),s.addEventListener("inputsourceschange",ie),y.xrCompatible!==!0&&await t.makeXRCompatible(),b=e.getPixelRatio(),e.getSize(_),v&&"createProjectionLayer"in XRWebGLBinding.
prototype){let Se=null,Pe=null,be=null;y.depth&&(be=y.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,Se=y.stencil?os:Qi,Pe=y.stencil?_r:Li);let He={colorFormat:t.RGBA8,depthFormat:be,scaleFactor:r};d=this.getBinding(),u=d.createProjectionLayer(He),s.updateRenderState({layers:[u]}),e.setPixelRatio(1),e.setSize(u.textureWidth,u.textureHeight,!1),S=new Wn(u.textureWidth,u.textureHeight,{format:Ni,type:ci,
depthTexture:new Ci(u.textureWidth,u.textureHeight,Pe,void 0,void 0,void 0,void 0,void 0,void 0,Se),stencilBuffer:y.stencil,colorSpace:e.outputColorSpace,samples:y.antialias?4:0,resolveDepthBuffer:u.ignoreDepthValues===!1,resolveStencilBuffer:u.ignoreDepthValues===!1,storeMultisampledDepthBuffer:u.ignoreDepthValues===!1,storeMultisampledStencilBuffer:u.ignoreDepthValues===!1})}else{let Se={antialias:y.
antialias,alpha:!0,depth:y.depth,stencil:y.stencil,framebufferScaleFactor:r};f=new XRWebGLLayer(s,t,Se),s.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),S=new Wn(f.framebufferWidth,f.framebufferHeight,{format:Ni,type:ci,colorSpace:e.outputColorSpace,stencilBuffer:y.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===
!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}S.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await s.requestReferenceSpace(a),fe.setContext(s),fe.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(s!==null)return s.environmentBlendMode},this.getDepthTexture=function(){
return m.getDepthTexture()};function ie(j){for(let _e=0;_e<j.removed.length;_e++){let Se=j.removed[_e],Pe=M.indexOf(Se);Pe>=0&&(M[Pe]=null,C[Pe].disconnect(Se))}for(let _e=0;_e<j.added.length;_e++){let Se=j.added[_e],Pe=M.indexOf(Se);if(Pe===-1){for(let He=0;He<C.length;He++)if(He>=M.length){M.push(Se),Pe=He;break}else if(M[He]===null){M[He]=Se,Pe=He;break}if(Pe===-1)break}let be=C[Pe];be&&be.connect(
Se)}}function Z(j,_e){_e===null?j.matrixWorld.copy(j.matrix):j.matrixWorld.multiplyMatrices(_e.matrixWorld,j.matrix),j.matrixWorldInverse.copy(j.matrixWorld).invert()}this.updateCamera=function(j){if(s===null)return;let _e=j.near,Se=j.far;m.texture!==null&&(m.depthNear>0&&(_e=m.depthNear),m.depthFar>0&&(Se=m.depthFar)),U.near=L.near=R.near=_e,U.far=L.far=R.far=Se,(z!==U.near||V!==U.far)&&(s.updateRenderState(
{depthNear:U.near,depthFar:U.far}),z=U.near,V=U.far),U.layers.mask=j.layers.mask|6,R.layers.mask=U.layers.mask&-5,L.layers.mask=U.layers.mask&-3;let Pe=j.parent,be=U.cameras;Z(U,Pe);for(let He=0;He<be.length;He++)Z(be[He],Pe);U.projectionMatrix.copy(R.projectionMatrix),U.projectionMatrixInverse.copy(R.projectionMatrixInverse),F===null&&j.isPerspectiveCamera&&(F={camera:j,fov:j.fov,zoom:j.zoom}),Q(
j,U,Pe)};function Q(j,_e,Se){Se===null?j.matrix.copy(_e.matrixWorld):(j.matrix.copy(Se.matrixWorld),j.matrix.invert(),j.matrix.multiply(_e.matrixWorld)),j.matrix.decompose(j.position,j.quaternion,j.scale),j.updateMatrixWorld(!0),j.projectionMatrix.copy(_e.projectionMatrix),j.projectionMatrixInverse.copy(_e.projectionMatrixInverse),j.isPerspectiveCamera&&(j.fov=po*2*Math.atan(1/j.projectionMatrix.elements[5]),
j.zoom=1)}this.getCamera=function(){return U},this.getFoveation=function(){if(!(u===null&&f===null))return l},this.setFoveation=function(j){l=j,u!==null&&(u.fixedFoveation=j),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=j)},this.hasDepthSensing=function(){return m.texture!==null},this.getDepthSensingMesh=function(){return m.getMesh(U)},this.getCameraTexture=function(j){return g[j]};let he=null;
function ue(j,_e){if(h=_e.getViewerPose(c||o),p=_e,h!==null){let Se=h.views;f!==null&&(e.setRenderTargetFramebuffer(S,f.framebuffer),e.setRenderTarget(S));let Pe=!1;Se.length!==U.cameras.length&&(U.cameras.length=0,Pe=!0);for(let $e=0;$e<Se.length;$e++){let ct=Se[$e],ut=null;if(f!==null)ut=f.getViewport(ct);else{let Me=d.getViewSubImage(u,ct);ut=Me.viewport,$e===0&&(e.setRenderTargetTextures(S,Me.
colorTexture,Me.depthStencilTexture),e.setRenderTarget(S))}let se=k[$e];se===void 0&&(se=new Vn,se.layers.enable($e),se.viewport=new kt,k[$e]=se),se.matrix.fromArray(ct.transform.matrix),se.matrix.decompose(se.position,se.quaternion,se.scale),se.projectionMatrix.fromArray(ct.projectionMatrix),se.projectionMatrixInverse.copy(se.projectionMatrix).invert(),se.viewport.set(ut.x,ut.y,ut.width,ut.height),
$e===0&&(U.matrix.copy(se.matrix),U.matrix.decompose(U.position,U.quaternion,U.scale)),Pe===!0&&U.cameras.push(se)}let be=s.enabledFeatures;if(be&&be.includes("depth-sensing")&&s.depthUsage=="gpu-optimized"&&v){d=n.getBinding();let $e=d.getDepthInformation(Se[0]);$e&&$e.isValid&&$e.texture&&m.init($e,s.renderState)}if(be&&be.includes("camera-access")&&v){e.state.unbindTexture(),d=n.getBinding();for(let $e=0;$e<
Se.length;$e++){let ct=Se[$e].camera;if(ct){let ut=g[ct];ut||(ut=new ga,g[ct]=ut);let se=d.getCameraImage(ct);ut.sourceTexture=se}}}}for(let Se=0;Se<C.length;Se++){let Pe=M[Se],be=C[Se];Pe!==null&&be!==void 0&&be.update(Pe,_e,c||o)}he&&he(j,_e),_e.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:_e}),p=null}let fe=new G0;fe.setAnimationLoop(ue),this.setAnimationLoop=function(j){he=j},this.
dispose=function(){}}},FT=new Ht,j0=new st;j0.set(-1,0,0,0,1,0,0,0,1);function UT(i,e){function t(m,g){m.matrixAutoUpdate===!0&&m.updateMatrix(),g.value.copy(m.matrix)}function n(m,g){g.color.getRGB(m.fogColor.value,cf(i)),g.isFog?(m.fogNear.value=g.near,m.fogFar.value=g.far):g.isFogExp2&&(m.fogDensity.value=g.density)}function s(m,g,y,E,S){g.isNodeMaterial?g.uniformsNeedUpdate=!1:g.isMeshBasicMaterial?
r(m,g):g.isMeshLambertMaterial?(r(m,g),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)):g.isMeshToonMaterial?(r(m,g),d(m,g)):g.isMeshPhongMaterial?(r(m,g),h(m,g),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)):g.isMeshStandardMaterial?(r(m,g),u(m,g),g.isMeshPhysicalMaterial&&f(m,g,S)):g.isMeshMatcapMaterial?(r(m,g),p(m,g)):g.isMeshDepthMaterial?r(m,g):g.isMeshDistanceMaterial?(r(m,g),
v(m,g)):g.isMeshNormalMaterial?r(m,g):g.isLineBasicMaterial?(o(m,g),g.isLineDashedMaterial&&a(m,g)):g.isPointsMaterial?l(m,g,y,E):g.isSpriteMaterial?c(m,g):g.isShadowMaterial?(m.color.value.copy(g.color),m.opacity.value=g.opacity):g.isShaderMaterial&&(g.uniformsNeedUpdate=!1)}function r(m,g){m.opacity.value=g.opacity,g.color&&m.diffuse.value.copy(g.color),g.emissive&&m.emissive.value.copy(g.emissive).
multiplyScalar(g.emissiveIntensity),g.map&&(m.map.value=g.map,t(g.map,m.mapTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.bumpMap&&(m.bumpMap.value=g.bumpMap,t(g.bumpMap,m.bumpMapTransform),m.bumpScale.value=g.bumpScale,g.side===Xn&&(m.bumpScale.value*=-1)),g.normalMap&&(m.normalMap.value=g.normalMap,t(g.normalMap,m.normalMapTransform),m.normalScale.value.
copy(g.normalScale),g.side===Xn&&m.normalScale.value.negate()),g.displacementMap&&(m.displacementMap.value=g.displacementMap,t(g.displacementMap,m.displacementMapTransform),m.displacementScale.value=g.displacementScale,m.displacementBias.value=g.displacementBias),g.emissiveMap&&(m.emissiveMap.value=g.emissiveMap,t(g.emissiveMap,m.emissiveMapTransform)),g.specularMap&&(m.specularMap.value=g.specularMap,
t(g.specularMap,m.specularMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest);let y=e.get(g),E=y.envMap,S=y.envMapRotation;E&&(m.envMap.value=E,m.envMapRotation.value.setFromMatrix4(FT.makeRotationFromEuler(S)).transpose(),E.isCubeTexture&&E.isRenderTargetTexture===!1&&m.envMapRotation.value.premultiply(j0),m.reflectivity.value=g.reflectivity,m.ior.value=g.ior,m.refractionRatio.value=g.refractionRatio),
g.lightMap&&(m.lightMap.value=g.lightMap,m.lightMapIntensity.value=g.lightMapIntensity,t(g.lightMap,m.lightMapTransform)),g.aoMap&&(m.aoMap.value=g.aoMap,m.aoMapIntensity.value=g.aoMapIntensity,t(g.aoMap,m.aoMapTransform))}function o(m,g){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,g.map&&(m.map.value=g.map,t(g.map,m.mapTransform))}function a(m,g){m.dashSize.value=g.dashSize,m.totalSize.
value=g.dashSize+g.gapSize,m.scale.value=g.scale}function l(m,g,y,E){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,m.size.value=g.size*y,m.scale.value=E*.5,g.map&&(m.map.value=g.map,t(g.map,m.uvTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest)}function c(m,g){m.diffuse.value.copy(g.color),m.opacity.value=
g.opacity,m.rotation.value=g.rotation,g.map&&(m.map.value=g.map,t(g.map,m.mapTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest)}function h(m,g){m.specular.value.copy(g.specular),m.shininess.value=Math.max(g.shininess,1e-4)}function d(m,g){g.gradientMap&&(m.gradientMap.value=g.gradientMap)}function u(m,g){m.metalness.
value=g.metalness,g.metalnessMap&&(m.metalnessMap.value=g.metalnessMap,t(g.metalnessMap,m.metalnessMapTransform)),m.roughness.value=g.roughness,g.roughnessMap&&(m.roughnessMap.value=g.roughnessMap,t(g.roughnessMap,m.roughnessMapTransform)),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)}function f(m,g,y){m.ior.value=g.ior,g.diffuseRoughness>0&&(m.diffuseRoughness.value=g.diffuseRoughness,g.diffuseRoughnessMap&&
(m.diffuseRoughnessMap.value=g.diffuseRoughnessMap,t(g.diffuseRoughnessMap,m.diffuseRoughnessMapTransform))),g.sheen>0&&(m.sheenColor.value.copy(g.sheenColor).multiplyScalar(g.sheen),m.sheenRoughness.value=g.sheenRoughness,g.sheenColorMap&&(m.sheenColorMap.value=g.sheenColorMap,t(g.sheenColorMap,m.sheenColorMapTransform)),g.sheenRoughnessMap&&(m.sheenRoughnessMap.value=g.sheenRoughnessMap,t(g.sheenRoughnessMap,
m.sheenRoughnessMapTransform))),g.clearcoat>0&&(m.clearcoat.value=g.clearcoat,m.clearcoatRoughness.value=g.clearcoatRoughness,g.clearcoatMap&&(m.clearcoatMap.value=g.clearcoatMap,t(g.clearcoatMap,m.clearcoatMapTransform)),g.clearcoatRoughnessMap&&(m.clearcoatRoughnessMap.value=g.clearcoatRoughnessMap,t(g.clearcoatRoughnessMap,m.clearcoatRoughnessMapTransform)),g.clearcoatNormalMap&&(m.clearcoatNormalMap.
value=g.clearcoatNormalMap,t(g.clearcoatNormalMap,m.clearcoatNormalMapTransform),m.clearcoatNormalScale.value.copy(g.clearcoatNormalScale),g.side===Xn&&m.clearcoatNormalScale.value.negate())),g.dispersion>0&&(m.dispersion.value=g.dispersion),g.retroreflectivity>0&&(m.retroreflectivity.value=g.retroreflectivity),g.iridescence>0&&(m.iridescence.value=g.iridescence,m.iridescenceIOR.value=g.iridescenceIOR,
m.iridescenceThicknessMinimum.value=g.iridescenceThicknessMinimum,m.iridescenceThicknessMaximum.value=g.iridescenceThicknessMaximum,g.iridescenceMap&&(m.iridescenceMap.value=g.iridescenceMap,t(g.iridescenceMap,m.iridescenceMapTransform)),g.iridescenceThicknessMap&&(m.iridescenceThicknessMap.value=g.iridescenceThicknessMap,t(g.iridescenceThicknessMap,m.iridescenceThicknessMapTransform))),g.transmission>
0&&(m.transmission.value=g.transmission,m.transmissionSamplerMap.value=y.texture,m.transmissionSamplerSize.value.set(y.width,y.height),g.transmissionMap&&(m.transmissionMap.value=g.transmissionMap,t(g.transmissionMap,m.transmissionMapTransform)),m.thickness.value=g.thickness,g.thicknessMap&&(m.thicknessMap.value=g.thicknessMap,t(g.thicknessMap,m.thicknessMapTransform)),m.attenuationDistance.value=
g.attenuationDistance,m.attenuationColor.value.copy(g.attenuationColor)),g.anisotropy>0&&(m.anisotropyVector.value.set(g.anisotropy*Math.cos(g.anisotropyRotation),g.anisotropy*Math.sin(g.anisotropyRotation)),g.anisotropyMap&&(m.anisotropyMap.value=g.anisotropyMap,t(g.anisotropyMap,m.anisotropyMapTransform))),m.specularIntensity.value=g.specularIntensity,m.specularColor.value.copy(g.specularColor),
g.specularColorMap&&(m.specularColorMap.value=g.specularColorMap,t(g.specularColorMap,m.specularColorMapTransform)),g.specularIntensityMap&&(m.specularIntensityMap.value=g.specularIntensityMap,t(g.specularIntensityMap,m.specularIntensityMapTransform))}function p(m,g){g.matcap&&(m.matcap.value=g.matcap)}function v(m,g){let y=e.get(g).light;m.referencePosition.value.setFromMatrixPosition(y.matrixWorld),
m.nearDistance.value=y.shadow.camera.near,m.farDistance.value=y.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:s}}function OT(i,e,t,n){let s={},r={};function o(y,E){let S=E.program;n.uniformBlockBinding(y,S,s[y.id])}function a(y,E){let S=s[y.id];S===void 0&&(p(y),S=l(y),s[y.id]=S,y.addEventListener("dispose",m));let C=E.program;n.updateUBOMapping(y,C);let M=e.render.frame;r[y.
id]!==M&&(c(y),r[y.id]=M)}function l(y){let E=i.createBuffer(),S=y.__size,C=y.usage;return i.bindBuffer(i.UNIFORM_BUFFER,E),i.bufferData(i.UNIFORM_BUFFER,S,C),i.bindBuffer(i.UNIFORM_BUFFER,null),E}function c(y){let E=s[y.id],S=y.uniforms,C=y.__cache;i.bindBuffer(i.UNIFORM_BUFFER,E);for(let M=0,_=S.length;M<_;M++){let b=S[M];if(Array.isArray(b))for(let F=0,R=b.length;F<R;F++)h(b[F],M,F,C);else h(b,
M,0,C)}i.bindBuffer(i.UNIFORM_BUFFER,null)}function h(y,E,S,C){if(u(y,E,S,C)===!0){let M=y.__offset,_=y.value;if(Array.isArray(_)){let b=0;for(let F=0;F<_.length;F++){let R=_[F],L=v(R,!0);d(R,y.__data,b),b+=L.storage/Float32Array.BYTES_PER_ELEMENT}}else d(_,y.__data,0);i.bufferSubData(i.UNIFORM_BUFFER,M,y.__data)}}function d(y,E,S){typeof y=="number"||typeof y=="boolean"?E[S]=y:y.isMatrix3?(E[S]=y.
elements[0],E[S+1]=y.elements[1],E[S+2]=y.elements[2],E[S+3]=0,E[S+4]=y.elements[3],E[S+5]=y.elements[4],E[S+6]=y.elements[5],E[S+7]=0,E[S+8]=y.elements[6],E[S+9]=y.elements[7],E[S+10]=y.elements[8],E[S+11]=0):ArrayBuffer.isView(y)?E.set(y.subarray(0,E.length-S),S):y.toArray(E,S)}function u(y,E,S,C){let M=y.value,_=E+"_"+S;if(Array.isArray(M)){C[_]===void 0&&(C[_]=[]);let b=C[_],F=!1;for(let R=0;R<
M.length;R++)f(M[R],b,R)===!0&&(F=!0);return F}return f(M,C,_)}function f(y,E,S){if(E[S]===void 0)return typeof y=="number"||typeof y=="boolean"?E[S]=y:ArrayBuffer.isView(y)?E[S]=y.slice():E[S]=y.clone(),!0;{let C=E[S];if(typeof y=="number"||typeof y=="boolean"){if(C!==y)return E[S]=y,!0}else{if(ArrayBuffer.isView(y))return!0;if(C.equals(y)===!1)return C.copy(y),!0}}return!1}function p(y){let E=y.
uniforms,S=0,C=16;for(let _=0,b=E.length;_<b;_++){let F=Array.isArray(E[_])?E[_]:[E[_]];for(let R=0,L=F.length;R<L;R++){let k=F[R],U=Array.isArray(k.value)?k.value:[k.value],z=Array.isArray(E[_])||Array.isArray(k.value),V=S;for(let G=0,ie=U.length;G<ie;G++){let Z=U[G],Q=v(Z,z),he=S%C,ue=he%Q.boundary,fe=he+ue;S+=ue,fe!==0&&C-fe<Q.storage&&(S+=C-fe),G===0&&(V=S),S+=Q.storage}let Y=k.type==="int"?Int32Array:
k.type==="uint"?Uint32Array:Float32Array;k.__data=new Y((S-V)/Float32Array.BYTES_PER_ELEMENT),k.__offset=V}}let M=S%C;return M>0&&(S+=C-M),y.__size=S,y.__cache={},this}function v(y,E){let S={boundary:0,storage:0};return typeof y=="number"||typeof y=="boolean"?(S.boundary=4,S.storage=4):y.isVector2?(S.boundary=8,S.storage=8):y.isVector3||y.isColor?(S.boundary=16,S.storage=12):y.isVector4?(S.boundary=
16,S.storage=16):y.isMatrix3?(S.boundary=16,S.storage=48):y.isMatrix4?(S.boundary=16,S.storage=64):y.isTexture?at("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(y)?(S.boundary=16,S.storage=y.byteLength):at("WebGLRenderer: Unsupported uniform value type.",y),E===!0&&(S.boundary=16,S.storage=Math.ceil(S.storage/16)*16),S}function m(y){let E=y.target;E.removeEventListener(
"dispose",m),i.deleteBuffer(s[E.id]),delete s[E.id],delete r[E.id]}function g(){for(let y in s)i.deleteBuffer(s[y]);s={},r={}}return{bind:o,update:a,dispose:g}}var BT=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,
13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,
14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,
14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,
9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,
14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,
4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,
2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),as=null;function kT(){return as===null&&(as=new _c(BT,16,16,Hs,Di),as.name="DFG_LUT",as.minFilter=En,as.magFilter=En,as.wrapS=Ji,as.
wrapT=Ji,as.generateMipmaps=!1,as.needsUpdate=!0),as}var Eh=class{constructor(e={}){let{canvas:t=a0(),context:n=null,depth:s=!0,stencil:r=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:h="default",failIfMajorPerformanceCaveat:d=!1,reversedDepthBuffer:u=!1,outputBufferType:f=ci}=e;this.isWebGLRenderer=!0;let p;if(n!==null){if(typeof WebGLRenderingContext<
"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");p=n.getContextAttributes().alpha}else p=o;let v=f,m=new Set([Xc,Wc,Hc]),g=new Set([ci,Li,Eo,_r,Vc,Gc]),y=new Uint32Array(4),E=new Int32Array(4),S={textures:[],min:[],max:[],resolution:[],intensity:[]},C=null,M=null,_=[],b=[],F=null;this.domElement=t,this.debug={checkShaderErrors:!0,
diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=rs,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let R=this,L=!1,k=null,U=null,z=null,V=null;this._outputColorSpace=oi;let Y=0,G=0,ie=null,Z=-1,Q=null,he=new kt,
ue=new kt,fe=null,j=new Et(0),_e=0,Se=t.width,Pe=t.height,be=1,He=null,lt=null,$e=new kt(0,0,Se,Pe),ct=new kt(0,0,Se,Pe),ut=!1,se=new ur,Me=new xc,ge=!1,ke=!1,Re=new Ht,nt=new D,Be=new kt,mt={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},ft=!1;function _t(){return ie===null?be:1}let O=n;function we(A,H){return t.getContext(A,H)}let Ye,dt,xe,Dt,Ze,et,P,w,X,ce,re,Te,Ae,
ee,ne,me,Ge,B,te,de,ye,De,Ne;try{let A={alpha:!0,depth:s,stencil:r,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:h,failIfMajorPerformanceCaveat:d};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",it,!1),t.addEventListener("webglcontextrestored",Xe,!1),t.addEventListener("webglcontextcreationerror",Le,!1),O===
null){let H="webgl2";if(O=we(H,A),O===null)throw we(H)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}je()}catch(A){throw t.removeEventListener("webglcontextlost",it,!1),t.removeEventListener("webglcontextrestored",Xe,!1),t.removeEventListener("webglcontextcreationerror",Le,!1),ot("WebGLR\
enderer: "+A.message),A}function je(){Ye=new Kw(O),Ye.init(),ye=new LT(O,Ye),dt=new kw(O,Ye,e,ye),xe=new PT(O,Ye),dt.reversedDepthBuffer&&u&&xe.buffers.depth.setReversed(!0),U=O.createFramebuffer(),z=O.createFramebuffer(),V=O.createFramebuffer(),Dt=new Qw(O),Ze=new gT,et=new IT(O,Ye,xe,Ze,dt,ye,Dt),P=new Zw(R),w=new jS(O),De=new Ow(O,w),X=new Jw(O,w,Dt,De),ce=new t1(O,X,w,De,Dt),B=new e1(O,dt,et),
ne=new zw(Ze),re=new mT(R,P,Ye,dt,De,ne),Te=new UT(R,Ze),Ae=new xT,ee=new wT(Ye),Ge=new Uw(R,P,xe,ce,p,l),me=new CT(R,ce,dt),Ne=new OT(O,Dt,dt,xe),te=new Bw(O,Ye,Dt),de=new jw(O,Ye,Dt),Dt.programs=re.programs,R.capabilities=dt,R.extensions=Ye,R.properties=Ze,R.renderLists=Ae,R.shadowMap=me,R.state=xe,R.info=Dt}v!==ci&&(F=new i1(v,t.width,t.height,a,s,r));let ae=new bf(R,O);this.xr=ae,this.getContext=
function(){return O},this.getContextAttributes=function(){return O.getContextAttributes()},this.forceContextLoss=function(){let A=Ye.get("WEBGL_lose_context");A&&A.loseContext()},this.forceContextRestore=function(){let A=Ye.get("WEBGL_lose_context");A&&A.restoreContext()},this.getPixelRatio=function(){return be},this.setPixelRatio=function(A){A===void 0||A===be||(be=A,this.setSize(Se,Pe,!1))},this.
getSize=function(A){return A.set(Se,Pe)},this.setSize=function(A,H,J=!0){if(ae.isPresenting){at("WebGLRenderer: Can't change size while VR device is presenting.");return}Se=A,Pe=H,t.width=Math.floor(A*be),t.height=Math.floor(H*be),J===!0&&(t.style.width=A+"px",t.style.height=H+"px"),F!==null&&F.setSize(t.width,t.height),this.setViewport(0,0,A,H)},this.getDrawingBufferSize=function(A){return A.set(
Se*be,Pe*be).floor()},this.setDrawingBufferSize=function(A,H,J){Se=A,Pe=H,be=J,t.width=Math.floor(A*J),t.height=Math.floor(H*J),F!==null&&F.setSize(t.width,t.height),this.setViewport(0,0,A,H)},this.setEffects=function(A){if(v===ci){ot("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(A){for(let H=0;H<A.length;H++)if(A[H].isOutputPass===!0){at("We\
bGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}F.setEffects(A||[])},this.getCurrentViewport=function(A){return A.copy(he)},this.getViewport=function(A){return A.copy($e)},this.setViewport=function(A,H,J,q){A.isVector4?$e.set(A.x,A.y,A.z,A.w):$e.set(A,H,J,q),xe.viewport(he.copy($e).multiplyScalar(_t()).round())},this.
getScissor=function(A){return A.copy(ct)},this.setScissor=function(A,H,J,q){A.isVector4?ct.set(A.x,A.y,A.z,A.w):ct.set(A,H,J,q),xe.scissor(ue.copy(ct).multiplyScalar(_t()).round())},this.getScissorTest=function(){return ut},this.setScissorTest=function(A){xe.setScissorTest(ut=A)},this.setOpaqueSort=function(A){He=A},this.setTransparentSort=function(A){lt=A},this.getClearColor=function(A){return A.
copy(Ge.getClearColor())},this.setClearColor=function(){Ge.setClearColor(...arguments)},this.getClearAlpha=function(){return Ge.getClearAlpha()},this.setClearAlpha=function(){Ge.setClearAlpha(...arguments)},this.clear=function(A=!0,H=!0,J=!0){let q=0;if(A){let $=!1;if(ie!==null){let Ce=ie.texture.format;$=m.has(Ce)}if($){let Ce=ie.texture.type,Fe=g.has(Ce),Ie=Ge.getClearColor(),Ue=Ge.getClearAlpha(),
Je=Ie.r,rt=Ie.g,St=Ie.b;Fe?(y[0]=Je,y[1]=rt,y[2]=St,y[3]=Ue,O.clearBufferuiv(O.COLOR,0,y)):(E[0]=Je,E[1]=rt,E[2]=St,E[3]=Ue,O.clearBufferiv(O.COLOR,0,E))}else q|=O.COLOR_BUFFER_BIT}H&&(q|=O.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),J&&(q|=O.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),q!==0&&O.clear(q)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=
function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(A){A.setRenderer(this),k=A},this.dispose=function(){t.removeEventListener("webglcontextlost",it,!1),t.removeEventListener("webglcontextrestored",Xe,!1),t.removeEventListener("webglcontextcreationerror",Le,!1),F!==null&&F.dispose(),Ge.dispose(),Ae.dispose(),ee.dispose(),et.dispose(),Ze.
dispose(),P.dispose(),ce.dispose(),X.dispose(),De.dispose(),Ne.dispose(),re.dispose(),ae.dispose(),ae.removeEventListener("sessionstart",nl),ae.removeEventListener("sessionend",Bi),cs.stop()};function it(A){A.preventDefault(),rf("WebGLRenderer: Context Lost."),L=!0}function Xe(){rf("WebGLRenderer: Context Restored."),L=!1;let A=Dt.autoReset,H=me.enabled,J=me.autoUpdate,q=me.needsUpdate,$=me.type;je(),
Dt.autoReset=A,me.enabled=H,me.autoUpdate=J,me.needsUpdate=q,me.type=$}function Le(A){ot("WebGLRenderer: A WebGL context could not be created. Reason: ",A.statusMessage)}function tt(A){let H=A.target;H.removeEventListener("dispose",tt),zt(H)}function zt(A){Mn(A),Ze.remove(A)}function Mn(A){let H=Ze.get(A).programs;H!==void 0&&(H.forEach(function(J){re.releaseProgram(J)}),(A.isShaderMaterial||A.isNodeMaterial)&&
re.releaseShaderCache(A))}this.renderBufferDirect=function(A,H,J,q,$,Ce){H===null&&(H=mt);let Fe=$.isMesh&&$.matrixWorld.determinantAffine()<0,Ie=Uo(A,H,J,q,$);xe.setMaterial(q,Fe);let Ue=J.index,Je=1;if(q.wireframe===!0){if(Ue=X.getWireframeAttribute(J),Ue===void 0)return;Je=2}let rt=J.drawRange,St=J.attributes.position,Ke=rt.start*Je,xt=(rt.start+rt.count)*Je;Ce!==null&&(Ke=Math.max(Ke,Ce.start*
Je),xt=Math.min(xt,(Ce.start+Ce.count)*Je)),Ue!==null?(Ke=Math.max(Ke,0),xt=Math.min(xt,Ue.count)):St!=null&&(Ke=Math.max(Ke,0),xt=Math.min(xt,St.count));let Wt=xt-Ke;if(Wt<0||Wt===1/0)return;De.setup($,q,Ie,J,Ue);let Ut,Ot=te;if(Ue!==null&&(Ut=w.get(Ue),Ot=de,Ot.setIndex(Ut)),$.isMesh)q.wireframe===!0?(xe.setLineWidth(q.wireframeLinewidth*_t()),Ot.setMode(O.LINES)):Ot.setMode(O.TRIANGLES);else if($.
isLine){let gn=q.linewidth;gn===void 0&&(gn=1),xe.setLineWidth(gn*_t()),$.isLineSegments?Ot.setMode(O.LINES):$.isLineLoop?Ot.setMode(O.LINE_LOOP):Ot.setMode(O.LINE_STRIP)}else $.isPoints?Ot.setMode(O.POINTS):$.isSprite&&Ot.setMode(O.TRIANGLES);if($.isBatchedMesh)if(Ye.get("WEBGL_multi_draw"))Ot.renderMultiDraw($._multiDrawStarts,$._multiDrawCounts,$._multiDrawCount);else{let gn=$._multiDrawStarts,
We=$._multiDrawCounts,un=$._multiDrawCount,bt=Ue?w.get(Ue).bytesPerElement:1,us=Ze.get(q).currentProgram.getUniforms();for(let dn=0;dn<un;dn++)us.setValue(O,"_gl_DrawID",dn),Ot.render(gn[dn]/bt,We[dn])}else if($.isInstancedMesh)Ot.renderInstances(Ke,Wt,$.count);else if(J.isInstancedBufferGeometry){let gn=J._maxInstanceCount!==void 0?J._maxInstanceCount:1/0,We=Math.min(J.instanceCount,gn);Ot.renderInstances(
Ke,Wt,We)}else Ot.render(Ke,Wt)};function Do(A,H,J,q){k!==null&&A.isNodeMaterial&&k.setObject(q,A),ge===!0&&ne.setState(A,J,!1),A.transparent===!0&&A.side===_i&&A.forceSinglePass===!1?(A.side=Xn,A.needsUpdate=!0,ki(A,H,q),A.side=Vs,A.needsUpdate=!0,ki(A,H,q),A.side=_i):ki(A,H,q)}this.compile=function(A,H,J=null){J===null&&(J=A),k!==null&&k.renderStart(A,H,J),M=ee.get(J),M.init(H),b.push(M),J.traverseVisible(
function($){$.isLight&&$.layers.test(H.layers)&&(M.pushLight($),$.castShadow&&M.pushShadow($))}),A!==J&&A.traverseVisible(function($){$.isLight&&$.layers.test(H.layers)&&(M.pushLight($),$.castShadow&&M.pushShadow($))}),M.setupLights(),k!==null&&k.updateLights(M.state.lightsArray),ke=this.localClippingEnabled,ge=ne.init(this.clippingPlanes,ke),ge===!0&&ne.setGlobalState(this.clippingPlanes,H),k!==null&&
me.render(M.state.shadowsArray,J,H);let q=new Set;return A.traverse(function($){if(!($.isMesh||$.isPoints||$.isLine||$.isSprite))return;let Ce=$.material;if(Ce)if(Array.isArray(Ce))for(let Fe=0;Fe<Ce.length;Fe++){let Ie=Ce[Fe];Do(Ie,J,H,$),q.add(Ie)}else Do(Ce,J,H,$),q.add(Ce)}),M=b.pop(),k!==null&&k.renderEnd(),q},this.compileAsync=function(A,H,J=null){let q=this.compile(A,H,J);return new Promise(
$=>{function Ce(){if(q.forEach(function(Fe){let Ue=Ze.get(Fe).currentProgram;(Ue===void 0||Ue.isReady())&&q.delete(Fe)}),q.size===0){$(A);return}setTimeout(Ce,10)}Ye.get("KHR_parallel_shader_compile")!==null?Ce():setTimeout(Ce,10)})};let Ar=null;function ou(A){Ar&&Ar(A)}function nl(){cs.stop()}function Bi(){cs.start()}let cs=new G0;cs.setAnimationLoop(ou),typeof self<"u"&&cs.setContext(self),this.
setAnimationLoop=function(A){Ar=A,ae.setAnimationLoop(A),A===null?cs.stop():cs.start()},ae.addEventListener("sessionstart",nl),ae.addEventListener("sessionend",Bi),this.render=function(A,H){if(H!==void 0&&H.isCamera!==!0){ot("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(L===!0)return;k!==null&&k.renderStart(A,H);let J=ae.enabled===!0&&ae.isPresenting===!0,q=F!==null&&
(ie===null||J)&&F.begin(R,ie);if(A.matrixWorldAutoUpdate===!0&&A.updateMatrixWorld(),H.parent===null&&H.matrixWorldAutoUpdate===!0&&H.updateMatrixWorld(),ae.enabled===!0&&ae.isPresenting===!0&&(F===null||F.isCompositing()===!1)&&(ae.cameraAutoUpdate===!0&&ae.updateCamera(H),H=ae.getCamera()),A.isScene===!0&&A.onBeforeRender(R,A,H,ie),M=ee.get(A,b.length),M.init(H),M.state.textureUnits=et.getTextureUnits(),
b.push(M),Re.multiplyMatrices(H.projectionMatrix,H.matrixWorldInverse),H.isArrayCamera?Me.setFromArrayCamera(H):se.setFromProjectionMatrix(Re,gi,H.reversedDepth),ke=this.localClippingEnabled,ge=ne.init(this.clippingPlanes,ke),C=Ae.get(A,_.length),C.init(),_.push(C),this.info.render.frame++,ae.enabled===!0&&ae.isPresenting===!0){let Fe=R.xr.getDepthSensingMesh();Fe!==null&&hs(Fe,H,-1/0,R.sortObjects)}
hs(A,H,0,R.sortObjects),C.finish(),k!==null&&k.updateLights(M.state.lightsArray),R.sortObjects===!0&&C.sort(He,lt),ft=ae.enabled===!1||ae.isPresenting===!1||ae.hasDepthSensing()===!1,ft&&Ge.addToRenderList(C,A),this.info.autoReset===!0&&this.info.reset(),ge===!0&&ne.beginShadows();let $=M.state.shadowsArray;if(me.render($,A,H),ge===!0&&ne.endShadows(),(q&&F.hasRenderPass())===!1){let Fe=C.opaque,Ie=C.
transmissive;if(M.setupLights(),H.isArrayCamera){let Ue=H.cameras;if(Ie.length>0)for(let Je=0,rt=Ue.length;Je<rt;Je++){let St=Ue[Je];xi(Fe,Ie,A,St)}ft&&Ge.render(A);for(let Je=0,rt=Ue.length;Je<rt;Je++){let St=Ue[Je];No(C,A,St,St.viewport)}}else Ie.length>0&&xi(Fe,Ie,A,H),ft&&Ge.render(A),No(C,A,H)}ie!==null&&G===0&&(et.updateMultisampleRenderTarget(ie),et.updateRenderTargetMipmap(ie)),q&&F.end(R),
A.isScene===!0&&A.onAfterRender(R,A,H),De.resetDefaultState(),Z=-1,Q=null,b.pop(),b.length>0?(M=b[b.length-1],et.setTextureUnits(M.state.textureUnits),ge===!0&&ne.setGlobalState(R.clippingPlanes,M.state.camera)):M=null,_.pop(),_.length>0?C=_[_.length-1]:C=null,k!==null&&k.renderEnd()};function hs(A,H,J,q){if(A.visible===!1)return;if(A.layers.test(H.layers)){if(A.isGroup)J=A.renderOrder;else if(A.isLOD)
A.autoUpdate===!0&&A.update(H);else if(A.isLight)M.pushLight(A),A.castShadow&&M.pushShadow(A);else if(A.isSprite){let Fe=H.isArrayCamera?Me:se;if(!A.frustumCulled||A.intersectsFrustum(Fe)){q&&Be.setFromMatrixPosition(A.matrixWorld).applyMatrix4(Re);let Ie=ce.update(A),Ue=A.material;Ue.visible&&C.push(A,Ie,Ue,J,Be.z,null,H)}}else if(A.isMesh||A.isLine||A.isPoints){let Fe=H.isArrayCamera?Me:se;if(!A.
frustumCulled||A.intersectsFrustum(Fe)){let Ie=ce.update(A),Ue=A.material;if(q&&(A.boundingSphere!==void 0?(A.boundingSphere===null&&A.computeBoundingSphere(),Be.copy(A.boundingSphere.center)):(Ie.boundingSphere===null&&Ie.computeBoundingSphere(),Be.copy(Ie.boundingSphere.center)),Be.applyMatrix4(A.matrixWorld).applyMatrix4(Re)),Array.isArray(Ue)){let Je=Ie.groups;for(let rt=0,St=Je.length;rt<St;rt++){
let Ke=Je[rt],xt=Ue[Ke.materialIndex];xt&&xt.visible&&C.push(A,Ie,xt,J,Be.z,Ke,H)}}else Ue.visible&&C.push(A,Ie,Ue,J,Be.z,null,H)}}}let Ce=A.children;for(let Fe=0,Ie=Ce.length;Fe<Ie;Fe++)hs(Ce[Fe],H,J,q)}function No(A,H,J,q){let{opaque:$,transmissive:Ce,transparent:Fe}=A;M.setupLightsView(J),ge===!0&&ne.setGlobalState(R.clippingPlanes,J),q&&xe.viewport(he.copy(q)),$.length>0&&nn($,H,J),Ce.length>0&&
nn(Ce,H,J),Fe.length>0&&nn(Fe,H,J),xe.buffers.depth.setTest(!0),xe.buffers.depth.setMask(!0),xe.buffers.color.setMask(!0),xe.setPolygonOffset(!1)}function xi(A,H,J,q){if((J.isScene===!0?J.overrideMaterial:null)!==null)return;if(M.state.transmissionRenderTarget[q.id]===void 0){let Ke=Ye.has("EXT_color_buffer_half_float")||Ye.has("EXT_color_buffer_float");M.state.transmissionRenderTarget[q.id]=new Wn(
1,1,{generateMipmaps:!0,type:Ke?Di:ci,minFilter:gr,samples:Math.max(4,dt.samples),stencilBuffer:r,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:Tt.workingColorSpace})}let Ce=M.state.transmissionRenderTarget[q.id],Fe=q.viewport||he;Ce.setSize(Fe.z*R.transmissionResolutionScale,Fe.w*R.transmissionResolutionScale);let Ie=R.getRenderTarget(),
Ue=R.getActiveCubeFace(),Je=R.getActiveMipmapLevel();R.setRenderTarget(Ce),R.getClearColor(j),_e=R.getClearAlpha(),_e<1&&R.setClearColor(16777215,.5),R.clear(),ft&&Ge.render(J);let rt=R.toneMapping;R.toneMapping=rs;let St=q.viewport;if(q.viewport!==void 0&&(q.viewport=void 0),M.setupLightsView(q),ge===!0&&ne.setGlobalState(R.clippingPlanes,q),nn(A,J,q),et.updateMultisampleRenderTarget(Ce),et.updateRenderTargetMipmap(
Ce),Ye.has("WEBGL_multisampled_render_to_texture")===!1){let Ke=!1;for(let xt=0,Wt=H.length;xt<Wt;xt++){let Ut=H[xt],{object:Ot,geometry:gn,material:We,group:un}=Ut;if(We.side===_i&&Ot.layers.test(q.layers)){let bt=We.side;We.side=Xn,We.needsUpdate=!0,an(Ot,J,q,gn,We,un),We.side=bt,We.needsUpdate=!0,Ke=!0}}Ke===!0&&(et.updateMultisampleRenderTarget(Ce),et.updateRenderTargetMipmap(Ce))}R.setRenderTarget(
Ie,Ue,Je),R.setClearColor(j,_e),St!==void 0&&(q.viewport=St),R.toneMapping=rt}function nn(A,H,J){let q=H.isScene===!0?H.overrideMaterial:null;for(let $=0,Ce=A.length;$<Ce;$++){let Fe=A[$],{object:Ie,geometry:Ue,group:Je}=Fe,rt=Fe.material;rt.allowOverride===!0&&q!==null&&(rt=q),Ie.layers.test(J.layers)&&an(Ie,H,J,Ue,rt,Je)}}function an(A,H,J,q,$,Ce){k!==null&&$.isNodeMaterial&&k.setObject(A,$),A.onBeforeRender(
R,H,J,q,$,Ce),A.modelViewMatrix.multiplyMatrices(J.matrixWorldInverse,A.matrixWorld),A.normalMatrix.getNormalMatrix(A.modelViewMatrix),$.onBeforeRender(R,H,J,q,A,Ce),$.transparent===!0&&$.side===_i&&$.forceSinglePass===!1?($.side=Xn,$.needsUpdate=!0,R.renderBufferDirect(J,H,q,$,A,Ce),$.side=Vs,$.needsUpdate=!0,R.renderBufferDirect(J,H,q,$,A,Ce),$.side=_i):R.renderBufferDirect(J,H,q,$,A,Ce),A.onAfterRender(
R,H,J,q,$,Ce)}function ln(A){let H=0;for(let J of A)J.texture!==null&&H++;return H}function ki(A,H,J){H.isScene!==!0&&(H=mt);let q=Ze.get(A),$=M.state.lights,Ce=M.state.shadowsArray,Fe=$.state.version,Ie=re.getParameters(A,$.state,Ce,H,J,M.state.lightProbeGridArray),Ue=re.getProgramCacheKey(Ie),Je=q.programs;q.environment=A.isMeshStandardMaterial||A.isMeshLambertMaterial||A.isMeshPhongMaterial?H.environment:
null,q.fog=H.fog;let rt=A.isMeshStandardMaterial||A.isMeshLambertMaterial&&!A.envMap||A.isMeshPhongMaterial&&!A.envMap;q.envMap=P.get(A.envMap||q.environment,rt),q.envMapRotation=q.environment!==null&&A.envMap===null?H.environmentRotation:A.envMapRotation,Je===void 0&&(A.addEventListener("dispose",tt),Je=new Map,q.programs=Je,q.programVariants=new Map);let St=Je.get(Ue);if(St!==void 0){if(q.currentProgram===
St&&q.lightsStateVersion===Fe)return Fo(A,Ie),St}else Ie.uniforms=re.getUniforms(A),k!==null&&A.isNodeMaterial&&k.build(A,J,Ie),A.onBeforeCompile(Ie,R),St=re.acquireProgram(Ie,Ue),Je.set(Ue,St),q.uniforms=Ie.uniforms;let Ke=q.uniforms;return(!A.isShaderMaterial&&!A.isRawShaderMaterial||A.clipping===!0)&&(Ke.clippingPlanes=ne.uniform),Fo(A,Ie),q.needsLights=As(A),q.lightsStateVersion=Fe,q.needsLights&&
(Ke.ambientLightColor.value=$.state.ambient,Ke.sunLights.value=$.state.sun,Ke.sunLightShadows.value=$.state.sunShadow,Ke.directionalLights.value=$.state.directional,Ke.directionalLightShadows.value=$.state.directionalShadow,Ke.spotLights.value=$.state.spot,Ke.spotLightShadows.value=$.state.spotShadow,Ke.rectAreaLights.value=$.state.rectArea,Ke.ltc_1.value=$.state.rectAreaLTC1,Ke.ltc_2.value=$.state.
rectAreaLTC2,Ke.pointLights.value=$.state.point,Ke.pointLightShadows.value=$.state.pointShadow,Ke.hemisphereLights.value=$.state.hemi,Ke.sunShadowMatrix.value=$.state.sunShadowMatrix,Ke.sunShadowCascade.value=$.state.sunShadowCascade,Ke.directionalShadowMatrix.value=$.state.directionalShadowMatrix,Ke.spotLightMatrix.value=$.state.spotLightMatrix,Ke.spotLightMap.value=$.state.spotLightMap,Ke.pointShadowMatrix.
value=$.state.pointShadowMatrix),q.numLightProbeGrids=ln(M.state.lightProbeGridArray),q.currentProgram=St,q.uniformsList=null,St}function Zn(A,H,J,q,$){let Ce=Ze.get(A),Fe=Ce.currentProgram.id+","+q+","+$,Ie=Ce.programVariants.get(Fe);return Ie===void 0?(Ie=ki(A,H,J),Ce.programVariants.set(Fe,Ie)):(Ce.currentProgram=Ie,Ce.uniformsList=null,Ce.outputColorSpace=q,Ce.toneMapping=$),Ie}function Ts(A){
if(A.uniformsList===null){let H=A.currentProgram.getUniforms();A.uniformsList=Ro.seqWithValue(H.seq,A.uniforms)}return A.uniformsList}function Fo(A,H){let J=Ze.get(A);J.outputColorSpace=H.outputColorSpace,J.batching=H.batching,J.batchingColor=H.batchingColor,J.instancing=H.instancing,J.instancingColor=H.instancingColor,J.instancingMorph=H.instancingMorph,J.skinning=H.skinning,J.morphTargets=H.morphTargets,
J.morphNormals=H.morphNormals,J.morphColors=H.morphColors,J.morphTargetsCount=H.morphTargetsCount,J.numClippingPlanes=H.numClippingPlanes,J.numIntersection=H.numClipIntersection,J.vertexAlphas=H.vertexAlphas,J.vertexTangents=H.vertexTangents,J.toneMapping=H.toneMapping}function Uo(A,H,J,q,$){H.isScene!==!0&&(H=mt),et.resetTextureUnits();let Ce=H.fog,Fe=q.isMeshStandardMaterial||q.isMeshLambertMaterial||
q.isMeshPhongMaterial?H.environment:null,Ie=ie===null?R.outputColorSpace:ie.isXRRenderTarget===!0?ie.texture.colorSpace:Tt.workingColorSpace,Ue=q.isMeshStandardMaterial||q.isMeshLambertMaterial&&!q.envMap||q.isMeshPhongMaterial&&!q.envMap,Je=P.get(q.envMap||Fe,Ue),rt=q.vertexColors===!0&&!!J.attributes.color&&J.attributes.color.itemSize===4,St=!!J.attributes.tangent&&(!!q.normalMap||q.anisotropy>0),
Ke=!!J.morphAttributes.position,xt=!!J.morphAttributes.normal,Wt=!!J.morphAttributes.color,Ut=rs;q.toneMapped&&(ie===null||ie.isXRRenderTarget===!0)&&(Ut=R.toneMapping);let Ot=J.morphAttributes.position||J.morphAttributes.normal||J.morphAttributes.color,gn=Ot!==void 0?Ot.length:0,We=Ze.get(q),un=M.state.lights;if(ge===!0&&(ke===!0||A!==Q)){let Pt=A===Q&&q.id===Z;ne.setState(q,A,Pt)}let bt=!1,us=!1;
q.version===We.__version?We.needsLights&&We.lightsStateVersion!==un.state.version||$.isBatchedMesh&&We.batching===!1||!$.isBatchedMesh&&We.batching===!0||$.isBatchedMesh&&We.batchingColor===!0&&$._colorsTexture===null||$.isBatchedMesh&&We.batchingColor===!1&&$._colorsTexture!==null||$.isInstancedMesh&&We.instancing===!1||!$.isInstancedMesh&&We.instancing===!0||$.isSkinnedMesh&&We.skinning===!1||!$.
isSkinnedMesh&&We.skinning===!0||$.isInstancedMesh&&We.instancingColor===!0&&$.instanceColor===null||$.isInstancedMesh&&We.instancingColor===!1&&$.instanceColor!==null||$.isInstancedMesh&&We.instancingMorph===!0&&$.morphTexture===null||$.isInstancedMesh&&We.instancingMorph===!1&&$.morphTexture!==null||We.envMap!==Je||q.fog===!0&&We.fog!==Ce||We.numClippingPlanes!==void 0&&(We.numClippingPlanes!==ne.
numPlanes||We.numIntersection!==ne.numIntersection)||We.vertexAlphas!==rt||We.vertexTangents!==St||We.morphTargets!==Ke||We.morphNormals!==xt||We.morphColors!==Wt||We.morphTargetsCount!==gn||We.numLightProbeGrids!==ln(M.state.lightProbeGridArray)?bt=!0:(We.outputColorSpace!==Ie||We.toneMapping!==Ut)&&(us=!0):(bt=!0,We.__version=q.version);let dn=We.currentProgram;(bt===!0||us===!0)&&(dn=us===!0?Zn(
q,H,$,Ie,Ut):ki(q,H,$),k&&q.isNodeMaterial&&k.onUpdateProgram(q,dn,We));let Cr=!1,zi=!1,ds=!1,yt=dn.getUniforms(),Qt=We.uniforms;if(xe.useProgram(dn.program)&&(Cr=!0,zi=!0,ds=!0),q.id!==Z&&(Z=q.id,zi=!0),Cr||Q!==A){xe.buffers.depth.getReversed()&&A.reversedDepth!==!0&&(A._reversedDepth=!0,A.updateProjectionMatrix()),yt.setValue(O,"projectionMatrix",A.projectionMatrix),yt.setValue(O,"viewMatrix",A.
matrixWorldInverse);let cn=yt.map.cameraPosition;cn!==void 0&&cn.setValue(O,nt.setFromMatrixPosition(A.matrixWorld)),dt.logarithmicDepthBuffer&&yt.setValue(O,"logDepthBufFC",2/(Math.log(A.far+1)/Math.LN2)),(q.isMeshPhongMaterial||q.isMeshToonMaterial||q.isMeshLambertMaterial||q.isMeshBasicMaterial||q.isMeshStandardMaterial||q.isShaderMaterial)&&yt.setValue(O,"isOrthographic",A.isOrthographicCamera===
!0),Q!==A&&(Q=A,zi=!0,ds=!0)}if(We.needsLights&&(un.state.sunShadowMap.length>0&&yt.setValue(O,"sunShadowMap",un.state.sunShadowMap,et),un.state.directionalShadowMap.length>0&&yt.setValue(O,"directionalShadowMap",un.state.directionalShadowMap,et),un.state.spotShadowMap.length>0&&yt.setValue(O,"spotShadowMap",un.state.spotShadowMap,et),un.state.pointShadowMap.length>0&&yt.setValue(O,"pointShadowMap",
un.state.pointShadowMap,et)),$.isSkinnedMesh){yt.setOptional(O,$,"bindMatrix"),yt.setOptional(O,$,"bindMatrixInverse");let Pt=$.skeleton;Pt&&(Pt.boneTexture===null&&Pt.computeBoneTexture(),yt.setValue(O,"boneTexture",Pt.boneTexture,et))}$.isBatchedMesh&&(yt.setOptional(O,$,"batchingTexture"),yt.setValue(O,"batchingTexture",$._matricesTexture,et),yt.setOptional(O,$,"batchingIdTexture"),yt.setValue(
O,"batchingIdTexture",$._indirectTexture,et),yt.setOptional(O,$,"batchingColorTexture"),$._colorsTexture!==null&&yt.setValue(O,"batchingColorTexture",$._colorsTexture,et));let Fn=J.morphAttributes;if((Fn.position!==void 0||Fn.normal!==void 0||Fn.color!==void 0)&&B.update($,J,dn),(zi||We.receiveShadow!==$.receiveShadow)&&(We.receiveShadow=$.receiveShadow,yt.setValue(O,"receiveShadow",$.receiveShadow)),
(q.isMeshStandardMaterial||q.isMeshLambertMaterial||q.isMeshPhongMaterial)&&q.envMap===null&&H.environment!==null&&(Qt.envMapIntensity.value=H.environmentIntensity),Qt.dfgLUT!==void 0&&(Qt.dfgLUT.value=kT()),zi){if(yt.setValue(O,"toneMappingExposure",R.toneMappingExposure),We.needsLights&&Er(Qt,ds),Ce&&q.fog===!0&&Te.refreshFogUniforms(Qt,Ce),Te.refreshMaterialUniforms(Qt,q,be,Pe,M.state.transmissionRenderTarget[A.
id]),We.needsLights&&We.numLightProbeGrids>0){let Pt=S,cn=0;for(let Rn of M.state.lightProbeGridArray)Rn.texture!==null&&(Pt.textures[cn]=Rn.texture,Pt.min[cn]=Rn.boundingBox.min,Pt.max[cn]=Rn.boundingBox.max,Pt.resolution[cn]=Rn.resolution,Pt.intensity[cn]=Rn.intensity,cn++);for(let Rn in Pt)Pt[Rn].length=cn;Qt.probesSH.value=Pt.textures,Qt.probesMin.value=Pt.min,Qt.probesMax.value=Pt.max,Qt.probesResolution.
value=Pt.resolution,Qt.probesIntensity.value=Pt.intensity}Ro.upload(O,Ts(We),Qt,et)}if(q.isShaderMaterial&&q.uniformsNeedUpdate===!0&&(Ro.upload(O,Ts(We),Qt,et),q.uniformsNeedUpdate=!1),q.isSpriteMaterial&&yt.setValue(O,"center",$.center),yt.setValue(O,"modelViewMatrix",$.modelViewMatrix),yt.setValue(O,"normalMatrix",$.normalMatrix),yt.setValue(O,"modelMatrix",$.matrixWorld),q.uniformsGroups!==void 0){
let Pt=q.uniformsGroups;for(let cn=0,Rn=Pt.length;cn<Rn;cn++){let il=Pt[cn];Ne.update(il,dn),Ne.bind(il,dn)}}return dn}function Er(A,H){A.ambientLightColor.needsUpdate=H,A.sunLights.needsUpdate=H,A.sunLightShadows.needsUpdate=H,A.directionalLights.needsUpdate=H,A.directionalLightShadows.needsUpdate=H,A.pointLights.needsUpdate=H,A.pointLightShadows.needsUpdate=H,A.spotLights.needsUpdate=H,A.spotLightShadows.
needsUpdate=H,A.rectAreaLights.needsUpdate=H,A.hemisphereLights.needsUpdate=H}function As(A){return A.isMeshLambertMaterial||A.isMeshToonMaterial||A.isMeshPhongMaterial||A.isMeshStandardMaterial||A.isShadowMaterial||A.isShaderMaterial&&A.lights===!0}this.getActiveCubeFace=function(){return Y},this.getActiveMipmapLevel=function(){return G},this.getRenderTarget=function(){return ie},this.setRenderTargetTextures=
function(A,H,J){let q=Ze.get(A);q.__autoAllocateDepthBuffer=A.resolveDepthBuffer===!1,q.__autoAllocateDepthBuffer===!1&&(q.__useRenderToTexture=!1),Ze.get(A.texture).__webglTexture=H,Ze.get(A.depthTexture).__webglTexture=q.__autoAllocateDepthBuffer?void 0:J,q.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(A,H){let J=Ze.get(A);J.__webglFramebuffer=H,J.__useDefaultFramebuffer=H===
void 0},this.setRenderTarget=function(A,H=0,J=0){ie=A,Y=H,G=J;let q=null,$=!1,Ce=!1;if(A){let Ie=Ze.get(A);if(Ie.__useDefaultFramebuffer!==void 0){xe.bindFramebuffer(O.FRAMEBUFFER,Ie.__webglFramebuffer),he.copy(A.viewport),ue.copy(A.scissor),fe=A.scissorTest,xe.viewport(he),xe.scissor(ue),xe.setScissorTest(fe),Z=-1;return}else if(Ie.__webglFramebuffer===void 0)et.setupRenderTarget(A);else if(Ie.__hasExternalTextures)
et.rebindTextures(A,Ze.get(A.texture).__webglTexture,Ze.get(A.depthTexture).__webglTexture);else if(A.depthBuffer){let rt=A.depthTexture;if(Ie.__boundDepthTexture!==rt){if(rt!==null&&Ze.has(rt)&&(A.width!==rt.image.width||A.height!==rt.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");et.setupDepthRenderbuffer(A)}}let Ue=A.texture;(Ue.
isData3DTexture||Ue.isDataArrayTexture||Ue.isCompressedArrayTexture)&&(Ce=!0);let Je=Ze.get(A).__webglFramebuffer;A.isWebGLCubeRenderTarget?(Array.isArray(Je[H])?q=Je[H][J]:q=Je[H],$=!0):A.samples>0&&et.useMultisampledRTT(A)===!1?q=Ze.get(A).__webglMultisampledFramebuffer:Array.isArray(Je)?q=Je[J]:q=Je,he.copy(A.viewport),ue.copy(A.scissor),fe=A.scissorTest}else he.copy($e).multiplyScalar(be).round(),
ue.copy(ct).multiplyScalar(be).round(),fe=ut;if(J!==0&&(q=U),xe.bindFramebuffer(O.FRAMEBUFFER,q)&&xe.drawBuffers(A,q),xe.viewport(he),xe.scissor(ue),xe.setScissorTest(fe),$){let Ie=Ze.get(A.texture);O.framebufferTexture2D(O.FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_CUBE_MAP_POSITIVE_X+H,Ie.__webglTexture,J)}else if(Ce){let Ie=H;for(let Ue=0;Ue<A.textures.length;Ue++){let Je=Ze.get(A.textures[Ue]);
O.framebufferTextureLayer(O.FRAMEBUFFER,O.COLOR_ATTACHMENT0+Ue,Je.__webglTexture,J,Ie)}}else if(A!==null&&J!==0){let Ie=Ze.get(A.texture);O.framebufferTexture2D(O.FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_2D,Ie.__webglTexture,J)}Z=-1};function Rr(A){let H=Ze.get(A);return(H.__readFormat!==A.format||H.__readType!==A.type)&&(H.__readFormat=A.format,H.__readType=A.type,H.__formatReadable=dt.textureFormatReadable(
A.format),H.__typeReadable=dt.textureTypeReadable(A.type)),H}this.readRenderTargetPixels=function(A,H,J,q,$,Ce,Fe,Ie=0){if(!(A&&A.isWebGLRenderTarget)){ot("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let Ue=Ze.get(A).__webglFramebuffer;if(A.isWebGLCubeRenderTarget&&Fe!==void 0&&(Ue=Ue[Fe]),Array.isArray(Ue)&&(Ue=Ue[0]),Ue){let Je=xe.getBoundFramebuffer(
O.READ_FRAMEBUFFER);xe.bindFramebuffer(O.READ_FRAMEBUFFER,Ue);try{let rt=A.textures[Ie],St=rt.format,Ke=rt.type;A.textures.length>1&&O.readBuffer(O.COLOR_ATTACHMENT0+Ie);let xt=Rr(rt);if(xt.__formatReadable===!1){ot("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(xt.__typeReadable===!1){ot("WebGLRenderer.readRenderTargetPixels: rende\
rTarget is not in UnsignedByteType or implementation defined type.");return}H>=0&&H<=A.width-q&&J>=0&&J<=A.height-$&&O.readPixels(H,J,q,$,ye.convert(St),ye.convert(Ke),Ce)}finally{xe.bindFramebuffer(O.READ_FRAMEBUFFER,Je)}}},this.readRenderTargetPixelsAsync=async function(A,H,J,q,$,Ce,Fe,Ie=0){if(!(A&&A.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget \
is not THREE.WebGLRenderTarget.");let Ue=Ze.get(A).__webglFramebuffer;if(A.isWebGLCubeRenderTarget&&Fe!==void 0&&(Ue=Ue[Fe]),Array.isArray(Ue)&&(Ue=Ue[0]),Ue)if(H>=0&&H<=A.width-q&&J>=0&&J<=A.height-$){let Je=xe.getBoundFramebuffer(O.READ_FRAMEBUFFER);xe.bindFramebuffer(O.READ_FRAMEBUFFER,Ue);let rt=A.textures[Ie],St=rt.format,Ke=rt.type;A.textures.length>1&&O.readBuffer(O.COLOR_ATTACHMENT0+Ie);let xt=Rr(
rt);if(xt.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(xt.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Wt=O.createBuffer();O.bindBuffer(O.PIXEL_PACK_BUFFER,Wt),O.bufferData(
O.PIXEL_PACK_BUFFER,Ce.byteLength,O.STREAM_READ),O.readPixels(H,J,q,$,ye.convert(St),ye.convert(Ke),0),O.bindBuffer(O.PIXEL_PACK_BUFFER,null),xe.bindFramebuffer(O.READ_FRAMEBUFFER,Je);let Ut=O.fenceSync(O.SYNC_GPU_COMMANDS_COMPLETE,0);return O.flush(),await c0(O,Ut,4),O.bindBuffer(O.PIXEL_PACK_BUFFER,Wt),O.getBufferSubData(O.PIXEL_PACK_BUFFER,0,Ce),O.bindBuffer(O.PIXEL_PACK_BUFFER,null),O.deleteBuffer(
Wt),O.deleteSync(Ut),Ce}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(A,H=null,J=0){let q=Math.pow(2,-J),$=Math.floor(A.image.width*q),Ce=Math.floor(A.image.height*q),Fe=H!==null?H.x:0,Ie=H!==null?H.y:0;et.setTexture2D(A,0),xe.activeTexture(O.TEXTURE0),O.copyTexSubImage2D(O.TEXTURE_2D,J,0,0,Fe,
Ie,$,Ce),xe.unbindTexture()},this.copyTextureToTexture=function(A,H,J=null,q=null,$=0,Ce=0){let Fe,Ie,Ue,Je,rt,St,Ke,xt,Wt,Ut=A.isCompressedTexture?A.mipmaps[Ce]:A.image;if(J!==null)Fe=J.max.x-J.min.x,Ie=J.max.y-J.min.y,Ue=J.isBox3?J.max.z-J.min.z:1,Je=J.min.x,rt=J.min.y,St=J.isBox3?J.min.z:0;else{let yt=Math.pow(2,-$);Fe=Math.floor(A.width*yt),Ie=Math.floor(A.height*yt),A.isDataArrayTexture?Ue=Ut.
depth:A.isData3DTexture?Ue=Math.floor(Ut.depth*yt):Ue=1,Je=0,rt=0,St=0}q!==null?(Ke=q.x,xt=q.y,Wt=q.z):(Ke=0,xt=0,Wt=0);let Ot=ye.convert(H.format),gn=ye.convert(H.type),We;H.isData3DTexture?(et.setTexture3D(H,0),We=O.TEXTURE_3D):H.isDataArrayTexture||H.isCompressedArrayTexture?(et.setTexture2DArray(H,0),We=O.TEXTURE_2D_ARRAY):(et.setTexture2D(H,0),We=O.TEXTURE_2D),xe.activeTexture(O.TEXTURE0),xe.
pixelStorei(O.UNPACK_FLIP_Y_WEBGL,H.flipY),xe.pixelStorei(O.UNPACK_PREMULTIPLY_ALPHA_WEBGL,H.premultiplyAlpha),xe.pixelStorei(O.UNPACK_ALIGNMENT,H.unpackAlignment);let un=xe.getParameter(O.UNPACK_ROW_LENGTH),bt=xe.getParameter(O.UNPACK_IMAGE_HEIGHT),us=xe.getParameter(O.UNPACK_SKIP_PIXELS),dn=xe.getParameter(O.UNPACK_SKIP_ROWS),Cr=xe.getParameter(O.UNPACK_SKIP_IMAGES);xe.pixelStorei(O.UNPACK_ROW_LENGTH,
Ut.width),xe.pixelStorei(O.UNPACK_IMAGE_HEIGHT,Ut.height),xe.pixelStorei(O.UNPACK_SKIP_PIXELS,Je),xe.pixelStorei(O.UNPACK_SKIP_ROWS,rt),xe.pixelStorei(O.UNPACK_SKIP_IMAGES,St);let zi=A.isDataArrayTexture||A.isData3DTexture,ds=H.isDataArrayTexture||H.isData3DTexture;if(A.isDepthTexture){let yt=Ze.get(A),Qt=Ze.get(H),Fn=Ze.get(yt.__renderTarget),Pt=Ze.get(Qt.__renderTarget);xe.bindFramebuffer(O.READ_FRAMEBUFFER,
Fn.__webglFramebuffer),xe.bindFramebuffer(O.DRAW_FRAMEBUFFER,Pt.__webglFramebuffer);for(let cn=0;cn<Ue;cn++)zi&&(O.framebufferTextureLayer(O.READ_FRAMEBUFFER,O.COLOR_ATTACHMENT0,Ze.get(A).__webglTexture,$,St+cn),O.framebufferTextureLayer(O.DRAW_FRAMEBUFFER,O.COLOR_ATTACHMENT0,Ze.get(H).__webglTexture,Ce,Wt+cn)),O.blitFramebuffer(Je,rt,Je+Fe,rt+Ie,Ke,xt,Ke+Fe,xt+Ie,O.DEPTH_BUFFER_BIT,O.NEAREST);xe.
bindFramebuffer(O.READ_FRAMEBUFFER,null),xe.bindFramebuffer(O.DRAW_FRAMEBUFFER,null)}else if($!==0||A.isRenderTargetTexture||Ze.has(A)){let yt=Ze.get(A),Qt=Ze.get(H);xe.bindFramebuffer(O.READ_FRAMEBUFFER,z),xe.bindFramebuffer(O.DRAW_FRAMEBUFFER,V);for(let Fn=0;Fn<Ue;Fn++)zi?O.framebufferTextureLayer(O.READ_FRAMEBUFFER,O.COLOR_ATTACHMENT0,yt.__webglTexture,$,St+Fn):O.framebufferTexture2D(O.READ_FRAMEBUFFER,
O.COLOR_ATTACHMENT0,O.TEXTURE_2D,yt.__webglTexture,$),ds?O.framebufferTextureLayer(O.DRAW_FRAMEBUFFER,O.COLOR_ATTACHMENT0,Qt.__webglTexture,Ce,Wt+Fn):O.framebufferTexture2D(O.DRAW_FRAMEBUFFER,O.COLOR_ATTACHMENT0,O.TEXTURE_2D,Qt.__webglTexture,Ce),$!==0?O.blitFramebuffer(Je,rt,Je+Fe,rt+Ie,Ke,xt,Ke+Fe,xt+Ie,O.COLOR_BUFFER_BIT,O.NEAREST):ds?O.copyTexSubImage3D(We,Ce,Ke,xt,Wt+Fn,Je,rt,Fe,Ie):O.copyTexSubImage2D(
We,Ce,Ke,xt,Je,rt,Fe,Ie);xe.bindFramebuffer(O.READ_FRAMEBUFFER,null),xe.bindFramebuffer(O.DRAW_FRAMEBUFFER,null)}else ds?A.isDataTexture||A.isData3DTexture?O.texSubImage3D(We,Ce,Ke,xt,Wt,Fe,Ie,Ue,Ot,gn,Ut.data):H.isCompressedArrayTexture?O.compressedTexSubImage3D(We,Ce,Ke,xt,Wt,Ut.width,Ut.height,Ue,Ot,Ut.data):O.texSubImage3D(We,Ce,Ke,xt,Wt,Fe,Ie,Ue,Ot,gn,Ut):A.isDataTexture?O.texSubImage2D(O.TEXTURE_2D,
Ce,Ke,xt,Fe,Ie,Ot,gn,Ut.data):A.isCompressedTexture?O.compressedTexSubImage2D(O.TEXTURE_2D,Ce,Ke,xt,Ut.width,Ut.height,Ot,Ut.data):O.texSubImage2D(O.TEXTURE_2D,Ce,Ke,xt,Fe,Ie,Ot,gn,Ut);xe.pixelStorei(O.UNPACK_ROW_LENGTH,un),xe.pixelStorei(O.UNPACK_IMAGE_HEIGHT,bt),xe.pixelStorei(O.UNPACK_SKIP_PIXELS,us),xe.pixelStorei(O.UNPACK_SKIP_ROWS,dn),xe.pixelStorei(O.UNPACK_SKIP_IMAGES,Cr),Ce===0&&H.generateMipmaps===
!0&&H.mipmapsAutoUpdate===!0&&O.generateMipmap(We),xe.unbindTexture()},this.initRenderTarget=function(A){Ze.get(A).__webglFramebuffer===void 0&&et.setupRenderTarget(A)},this.initTexture=function(A){A.isCubeTexture?et.setTextureCube(A,0):A.isData3DTexture?et.setTexture3D(A,0):A.isDataArrayTexture||A.isCompressedArrayTexture?et.setTexture2DArray(A,0):et.setTexture2D(A,0),xe.unbindTexture()},this.resetState=
function(){Y=0,G=0,ie=null,xe.reset(),De.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return gi}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=Tt._getDrawingBufferColorSpace(e),t.unpackColorSpace=Tt._getUnpackColorSpace()}};var Q0=`varying vec2 spot, cell, place;
varying vec3 lampPoint;

#ifdef VERTEX
in vec3 position;
uniform vec3 middle;
uniform float reach;
uniform mat3 toCell;

void main() {
  vec3 point = middle + position * reach;
  spot = position.xy;
  place = point.xy;
  cell = (toCell * vec3(place, 1)).xy;
  lampPoint = inLampSpace(point, vec3(0, 0, 1));
  gl_Position = project(point);
}
#else
uniform vec4 room;
uniform vec3 ink;
uniform float gridStrength, diagonals;

// Lines at whole numbers, which fade before they crowd.
float rule(vec3 at, vec3 perPixel) {
  vec3 lines = max(1.0 - abs(fract(at + 0.5) - 0.5) / perPixel, 0.0) * clamp(1.25 - perPixel * 6.0, 0.0, 1.0);
  return max(max(lines.x, lines.y), lines.z * diagonals);
}

void main() {
  vec3 at = vec3(cell, cell.x + cell.y), perPixel = fwidth(at);
  float fade = 1.0 - smoothstep(0.15, 1.0, length(spot));
  float inside = all(greaterThan(vec4(place, room.zw), vec4(room.xy, place))) ? 1.0 : 0.0;
  float lines = max(rule(at, perPixel), rule(at / 10.0, perPixel / 10.0) * smoothstep(0.05, 0.2, perPixel.x));
  float glow = gridStrength * fade * (0.035 + 0.035 * inside + lines * (0.05 + 0.11 * inside));
  float shade = (1.0 - lampShare(lampPoint, 10, 0.009)) * 0.4 * min(fade * 4.0, 1.0);
  pixel = vec4(ink * glow * (1.0 - shade), 1.0 - (1.0 - glow) * (1.0 - shade));
}
#endif
`;var wf=`precision highp float;
precision highp int;
precision highp sampler2DShadow;

uniform mat4 viewMatrix, projectionMatrix, lampMatrix;
uniform vec3 cameraPosition, lampDirection;
uniform float shadowTexel, shadowStrength;

vec4 project(vec3 point) { return projectionMatrix * (viewMatrix * vec4(point, 1)); }

// Lifts a point off its surface, which would otherwise shade itself.
vec3 inLampSpace(vec3 point, vec3 normal) { return (lampMatrix * vec4(point + normal * shadowTexel * 3.0, 1)).xyz; }

#ifndef VERTEX
uniform sampler2DShadow shadowMap;
out vec4 pixel;

float noise() { return fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837)))); }

// The share of the lamp that a point sees, from samples on a spiral. Radius is a share of the map.
float lampShare(vec3 point, int taps, float radius) {
  if (shadowStrength == 0.0 || max(abs(point.x - 0.5), abs(point.y - 0.5)) > 0.5) return 1.0;
  float sum = 0.0;
  vec2 arm = vec2(radius, 0);
  for (int i = 0; i < taps; i++) {
    vec2 offset = arm * sqrt(float(i) / float(taps));
    sum += textureLod(shadowMap, vec3(point.xy + offset, min(point.z, 0.999)), 0.0);
    arm = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * arm;
  }
  return sum / float(taps);
}
#endif
`;function Fi(i,e){return new Mo({glslVersion:Ha,vertexShader:`#define VERTEX
#define varying out
${wf}
${i}`,fragmentShader:`#define varying in
${wf}
${i}`,...e})}var e_=`varying vec2 spot;

#ifdef VERTEX
in vec3 position;

void main() {
  spot = position.xy;
  gl_Position = vec4(position.xy, 1, 1);
}
#else
uniform vec3 top, bottom;

// Noise hides the bands of a dark gradient. A plain colour stays exact, for print.
void main() { pixel = vec4(mix(bottom, top, spot.y * 0.5 + 0.5) + (top == bottom ? 0.0 : noise() - 0.5) / 255.0, 1); }
#endif
`;var t_=[1778483,724501];function Ws(i){return new D(i>>16&255,i>>8&255,i&255).divideScalar(255)}var Ph=class extends jt{uniforms={top:{value:new D},bottom:{value:new D},ink:{value:new D},middle:{value:new D},reach:{value:1},room:{value:new kt},toCell:{value:new st},diagonals:{value:0},gridStrength:{value:1}};constructor(e){super();let t={uniforms:{...this.uniforms,...e.uniforms},depthWrite:!1},n=new Ii(
2,2),s=new yn(n,Fi(e_,{...t,depthTest:!1})),r=new yn(n,Fi(Q0,{...t,transparent:!0,premultipliedAlpha:!0}));for(let o of[s,r])o.frustumCulled=!1,o.renderOrder=-1,this.add(o)}paint([e,t]){let{uniforms:n}=this;n.top.value=Ws(e),n.bottom.value=Ws(t);let s=Ws(e).lerp(n.bottom.value,.5).dot(new D(.3,.6,.1));n.ink.value=Ws(s>.5?1778483:11124974)}follow(e,t,{room:n,toLines:s,hasDiagonals:r}){let{uniforms:o}=this,
[a,l]=[n.min.clone().sub(t),n.max.clone().sub(t)];o.middle.value.subVectors(e.target,t).setZ(a.z-.002),o.reach.value=e.distance*1.1,o.room.value.set(a.x,a.y,l.x,l.y),o.diagonals.value=Number(r);let{elements:c}=o.toCell.value.makeTranslation(t.x,t.y).premultiply(s);c[6]%=10,c[7]%=10}};var n_=35,HT=350;function Za({azimuth:i,elevation:e}){let[t,n]=[qn.degToRad(i),qn.degToRad(e)];return new D(Math.cos(n)*Math.sin(t),-Math.cos(n)*Math.cos(t),Math.sin(n))}function $a(i){let e=Za(i),t=Za({azimuth:i.azimuth+90,elevation:0});return{right:t,up:e.clone().cross(t),back:e}}var vr=class{target=new D;azimuth=0;elevation=0;distance=1;angle=n_;glide=null;adopt(e,t){this.glide=null,this.target.
fromArray(e.target).divideScalar(t),this.azimuth=e.azimuth,this.elevation=e.elevation,this.distance=e.distance/t,this.angle=e.angle>0&&e.angle<180?e.angle:n_}describe(e){let t=this.distance*e;return{target:(this.glide?.to??this.target).clone().multiplyScalar(e).toArray(),azimuth:this.azimuth,elevation:this.elevation,distance:t,angle:this.angle,near:t/50,far:t*10}}frame(e,t){let{right:n,up:s,back:r}=$a(
this),o=[t,1].map(u=>u*this.slope*.84),a=Array(6).fill(-1/0);for(let u of e){let f=u.dot(r);for(let[p,v]of[u.dot(n),u.dot(s),f].entries()){let m=p<2?o[p]*f+1:0;a[2*p]=Math.max(a[2*p],m-v),a[2*p+1]=Math.max(a[2*p+1],m+v)}}if(a[0]===-1/0)return;let[l,c,h]=[0,2,4].map(u=>(a[u+1]-a[u])/2),d=Math.max(...o.map((u,f)=>(a[2*f]+a[2*f+1])/2/u))-h;this.glide=null,this.target.copy(n).multiplyScalar(l).addScaledVector(
s,c).addScaledVector(r,h),this.distance=Math.max(d,3/o[1])}turn(e,t){this.azimuth+=e,this.elevation=qn.clamp(this.elevation+t,-90,90)}pan(e,t){let{right:n,up:s}=$a(this),r=2*this.distance*this.slope;this.glide=null,this.target.addScaledVector(n,-e*r).addScaledVector(s,t*r)}zoom(e){this.distance=qn.clamp(this.distance*e,.5,1e10)}glideTo(e){let t=matchMedia("(prefers-reduced-motion)").matches;this.glide=
{from:this.target.clone(),to:e,began:t?-1/0:performance.now()}}advance(e){if(!this.glide)return!1;let t=qn.smootherstep(e-this.glide.began,0,HT);return this.target.lerpVectors(this.glide.from,this.glide.to,t),t===1&&(this.glide=null),!0}aim(e,t,n){let{right:s,up:r,back:o}=$a(this),a=this.target.clone().addScaledVector(o,this.distance),l=n.distanceToPoint(a)+n.getSize(new D).length();e.position.subVectors(
a,t),e.quaternion.setFromRotationMatrix(e.matrix.makeBasis(s,r,o)),e.fov=this.angle,e.near=this.distance/50,e.far=Math.max(l,this.distance*6),e.updateProjectionMatrix(),e.updateMatrixWorld()}get slope(){return Math.tan(qn.degToRad(this.angle/2))}};var Io=1,Ka=1024,WT=new Ht().makeScale(.5,.5,.5).setPosition(.5,.5,.5),Ih=class{azimuth=0;elevation=0;uniforms={lampMatrix:{value:new Ht},lampDirection:{value:new D},shadowMap:{value:new Ci(Ka,Ka)},shadowTexel:{value:0},shadowStrength:{value:1}};camera=new bo;map;constructor(){let e=this.uniforms.shadowMap.value;e.compareFunction=Ga,e.minFilter=En,e.magFilter=En,this.map=new Wn(Ka,Ka,{depthTexture:e}),
this.camera.layers.set(Io)}cast(e,t,n,{center:s,radius:r}){let{camera:o,uniforms:a}=this,{right:l,up:c,back:h}=$a(this);o.position.copy(s),o.quaternion.setFromRotationMatrix(o.matrix.makeBasis(l,c,h)),Object.assign(o,{left:-r,right:r,bottom:-r,top:r,near:-r,far:r}),o.updateProjectionMatrix(),o.updateMatrixWorld(),a.lampDirection.value.copy(h),a.lampMatrix.value.copy(WT).multiply(o.projectionMatrix).
multiply(o.matrixWorldInverse),a.shadowTexel.value=2*r/Ka,t.overrideMaterial=n,e.setRenderTarget(this.map),a.shadowStrength.value>0?e.render(t,o):e.clear(),e.setRenderTarget(null),t.overrideMaterial=null}};var Lh=class{constructor(e,t){this.gl=e;this.device=t}gl;device;interval=0;draw=0;gpu=null;timer=null;query=null;isQuerying=!1;began=0;get timesGpu(){return this.timer!==null}toggleGpu(){let e=this.timesGpu;return this.timer=e?null:this.gl.getExtension("EXT_disjoint_timer_query_webgl2"),this.gpu=null,e||this.timesGpu}begin(e){let{gl:t,timer:n,query:s}=this;this.interval+=.1*(Math.min(e-this.began,
1e3)-this.interval),this.began=e,s&&t.getQueryParameter(s,t.QUERY_RESULT_AVAILABLE)&&(n&&(this.gpu=t.getQueryParameter(s,t.QUERY_RESULT)/1e6),t.deleteQuery(s),this.query=null),this.isQuerying=n!==null&&!this.query,!(!n||!this.isQuerying)&&(this.query=t.createQuery(),t.beginQuery(n.TIME_ELAPSED_EXT,this.query))}end(){this.timer&&this.isQuerying&&this.gl.endQuery(this.timer.TIME_ELAPSED_EXT),this.draw+=
.1*(performance.now()-this.began-this.draw)}};var XT=4096,Tf=256,Dh=class{constructor(e){this.canvas=e;this.renderer=new Eh({canvas:e,antialias:!0,powerPreference:"high-performance"});let t=this.renderer.getContext(),n=t.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL??t.RENDERER;this.stopwatch=new Lh(t,t.getParameter(n)),this.isSoftware=/swiftshader|llvmpipe|software|basic render/i.test(this.stopwatch.device),e.addEventListener(
"webglcontextrestored",()=>this.relight())}canvas;orbit=new vr;lamp=new Ih;backdrop=new Ph(this.lamp);viewport={value:new D(1,1,1)};isSoftware;stopwatch;onDrawn=()=>{};renderer;scene=new da().add(this.backdrop);camera=new Vn;anchor=new D;shadowed=new Yn;cast=null;isDue=!1;get aspect(){return this.camera.aspect}present(e){this.cast?.root.removeFromParent(),this.cast=e,this.scene.add(e.root)}resize(e,t,n){
this.renderer.setDrawingBufferSize(e,t,n),this.viewport.value.set(this.canvas.width,this.canvas.height,n),this.camera.aspect=e/t}invalidate(){this.isDue||(this.isDue=!0,requestAnimationFrame(()=>{this.isDue=!1,this.draw()}))}relight(){this.shadowed.makeEmpty(),this.invalidate()}draw(){let{cast:e,orbit:t,anchor:n}=this;if(!e)return;let s=performance.now();this.stopwatch.begin(s);let r=t.advance(s);
this.dropAnchor();let{isReshaped:o,isAnimated:a}=e.prepare(n,s),l=this.shadowRegion(e.bounds);(o||!l.equals(this.shadowed))&&this.lamp.cast(this.renderer,this.scene,e.shadowMaterial,this.shadowed.copy(l)),t.aim(this.camera,n,e.bounds),this.backdrop.follow(t,n,e.ground),this.renderer.render(this.scene,this.camera),this.stopwatch.end(),(r||a)&&this.invalidate(),this.onDrawn()}projector(){return this.
dropAnchor(),this.orbit.aim(this.camera,this.anchor,this.cast?.bounds??new on),e=>{let{x:t,y:n,z:s}=e.clone().sub(this.anchor).project(this.camera);return Math.max(Math.abs(t),Math.abs(n),Math.abs(s))<=1?new ve((1+t)/2,(1-n)/2):null}}rayAt({clientX:e,clientY:t}){let{left:n,top:s,width:r,height:o}=this.canvas.getBoundingClientRect(),a=new D((e-n)/r*2-1,1-(t-s)/o*2,.5),l=this.camera.position;return new _o(
l.clone().add(this.anchor),a.unproject(this.camera).sub(l).normalize())}dropAnchor(){this.anchor.copy(i_(this.orbit.target,XT))}shadowRegion(e){let t=e.getBoundingSphere(new Yn);return t.radius=t.radius*1.05+1,t.radius>Tf&&t.set(i_(this.orbit.target,Tf/2),Tf),t.center.sub(this.anchor),t}};function i_(i,e){return i.clone().divideScalar(e).round().multiplyScalar(e)}var qT=[16777215,16777215],YT=10,Nh=class{canvas=oe("canvas",{tabIndex:0,ariaLabel:"The world"});element=oe("div",{className:"screen"},this.canvas);theatre=new Dh(this.canvas);size=null;keepsSize=!0;isPaper=!1;mostFrames=1/0;isLowSpec=!1;nextFrame=0;view=null;isOwing=!1;constructor(e){new ResizeObserver(()=>this.fit()).observe(this.element),e.on("run",t=>this.adopt(t)),e.on("frame",()=>{this.isOwing=
!0,this.theatre.invalidate()}),this.theatre.onDrawn=()=>{if(!this.isOwing)return;this.isOwing=!1;let t=performance.now();this.nextFrame=Math.max(this.nextFrame+1e3/this.mostFrames,t),setTimeout(()=>e.send({type:"ack"}),this.nextFrame-t-YT)}}get pictureSize(){return this.pinned??[this.canvas.width,this.canvas.height]}get pinned(){return this.keepsSize&&!document.fullscreenElement?this.size:null}fit(){
let e=[Math.max(this.element.clientWidth,1),Math.max(this.element.clientHeight,1)],[t,n]=this.pinned??e,s=Math.min(1,e[0]/t,e[1]/n),[r,o]=[t,n].map(a=>Math.max(1,Math.round(a*s)));Object.assign(this.canvas.style,{width:`${r}px`,height:`${o}px`}),this.theatre.resize(r,o,this.theatre.isSoftware||this.isLowSpec?1:devicePixelRatio),this.theatre.draw()}paint(){let{background:e=null,gradient:t=null}=this.
view??{},n=e===null?t_:[e,t??e];this.theatre.backdrop.paint(this.isPaper?qT:n),this.theatre.invalidate()}async photograph(){let{pinned:e,theatre:t,canvas:n}=this;e&&t.resize(...e,1),t.draw();let s=new Promise(r=>n.toBlob(r));return this.fit(),s}adopt({stage:{view:e}}){let{lamp:t,backdrop:n}=this.theatre;this.view=e,this.size=e.window[0]>0?e.window:null,t.uniforms.shadowStrength.value=Number(e.shadows??
!0),n.uniforms.gridStrength.value=Number(e.show_grid??!0),this.paint(),this.fit()}};var $T=760,Fh=class{constructor(e,t){this.session=e;let{actions:n,sidebar:s,menu:r}=this;this.screen=new Nh(e);let o=oe("nav",{className:"tools",ariaLabel:"Tools"}),a=oe("div",{className:"world"},this.screen.element,o,Wm(e),Hm(e)),l=n.buttons(this.windowTools());document.body.append(Om(e,l),oe("main",{},a,s),Zm(e,n)),document.body.append(r.element,this.help.element),o.append(...n.buttons(qm(e,this.
screen,()=>this.show))),e.on("run",c=>{if(this.show)return location.reload();let h=t(c,this.screen,n);this.show=h,document.title=`${c.title} \xB7 Myriad`,o.append(oe("hr"),...n.buttons(h.actions)),a.append(h.overlay),s.append(zm(e,h),...h.panels(),Fm(e),Bm(e)),c.fullscreen&&this.goFullscreen()}),e.on(["hello","status","health","selection"],()=>n.refresh()),e.on(["selection","health"],()=>r.refresh()),
document.addEventListener("fullscreenchange",()=>{n.refresh(),this.screen.fit()}),this.watchCanvas()}session;screen;show=null;actions=new ol;help=new bl(this.actions);menu=new Tl;sidebar=oe("aside",{hidden:innerWidth<$T});windowTools(){let{session:e,sidebar:t,help:n}=this;return[{name:"Sidebar",icon:"sidebar",keys:["i"],isOn:()=>!t.hidden,run:()=>t.toggleAttribute("hidden")},{name:"Full screen",icon:"\
expand",keys:["w","W","F2"],isOn:()=>document.fullscreenElement!==null,run:()=>Xm(e)},{name:"Help",icon:"help",keys:["h","?"],run:()=>n.toggle()},{name:"Quit",icon:"power",keys:["q","Q"],obstacle:()=>$i(e),run:()=>e.send({type:"quit"})}]}goFullscreen(){let e=()=>document.documentElement.requestFullscreen();e().catch(()=>{this.session.notify("Click to fill the screen."),addEventListener("pointerup",
()=>e().catch(()=>{}),{once:!0})})}watchCanvas(){let{screen:e,session:t,menu:n}=this;np(e.canvas,e.theatre.orbit,{moved:()=>e.theatre.invalidate(),click:s=>this.show?.select(s),grab:s=>this.show?.grab?.(s)??null,doubleClick:()=>this.show?.center(),menu:s=>{let{show:r}=this,o=r?.menuAt(s);if(!r||!o)return;let a={name:"Save",run:()=>Ku(t,e,r)};n.open(s,()=>[...o(),a].map(l=>t.isConnected?l:{...l,obstacle:$i(
t)}))}}),e.canvas.addEventListener("keydown",({key:s})=>{s==="Escape"&&t.send({type:"select"})})}};var[s_,Uh,r_]=[1,2,4],ZT=28;function o_(i){let e=new DataView(i),t=0,n=f=>(t+=f,t-f),s=()=>e.getInt32(n(4),!0),r=()=>e.getFloat64(n(8),!0),o=f=>new Uint32Array(i,n(4*f),f),a=f=>new Int32Array(i,n(12*f),3*f),l=f=>Array.from({length:s()},f),c=f=>f(s()),h=f=>f<0?null:{cells:a(f),colors:o(f)},d=()=>e.getFloat32(n(4),!0),u=()=>{let[f,p,v]=[s(),s(),s()],m={color:p&16777215,lights:p>>>24,figure:v&255,number:v>>>
8};return{body:f,...m,place:[d(),d(),d()],heading:d()}};return{time:r(),rate:r(),isWhole:s()!==0,hidden:c(o),shown:c(f=>({bodies:o(f),cells:a(f),styles:o(f)})),painted:c(f=>({bodies:o(f),colors:o(f)})),trips:l(()=>({body:s(),to:[s(),s(),s()],path:s(),start:r(),end:r()})),numbers:l(()=>({body:s(),number:r()})),ghosts:c(h),obstacles:c(h),sprites:Array.from({length:(i.byteLength-t)/ZT},u)}}function a_(i){
return`${i.protocol==="https:"?"wss":"ws"}://${i.host}/socket${i.search}`}var KT=2500,Af=700,Oh=class{constructor(e){this.on=e}on;socket=null;health="connecting";watchdog=0;open(){let e=new WebSocket(a_(location));this.socket=e,e.binaryType="arraybuffer",e.onmessage=({data:t})=>this.receive(t),e.onclose=()=>{clearTimeout(this.watchdog),this.health!=="closed"&&this.become("lost"),setTimeout(()=>this.open(),this.health==="closed"?4*Af:Af)}}send(e){this.socket?.readyState===
WebSocket.OPEN&&this.socket.send(JSON.stringify(e))}receive(e){let t=typeof e=="string"?JSON.parse(e):null;if(clearTimeout(this.watchdog),t?.type==="bye"){this.become("closed");return}this.become("open"),t?this.on.report(t):this.on.frame(o_(e)),this.watchdog=setTimeout(()=>{this.watchdog=setTimeout(()=>this.become("silent"),Af/2)},KT)}become(e){e!==this.health&&(this.health=e,this.on.health(e))}};var Bh=class{hello=null;status=null;health="connecting";time=-1;readings=[];robot=null;why=null;listeners=new Map;standing=new Map;link=new Oh({report:e=>this.take(e),frame:e=>{this.time=e.time,this.emit("frame",e)},health:e=>{this.health=e,this.emit("health",e)}});get isConnected(){return this.health==="open"}open(){this.link.open()}on(e,t){for(let n of[e].flat())this.listeners.set(n,[...this.listeners.
get(n)??[],t])}send(e){["cut","select","flights"].includes(e.type)&&this.standing.set(e.type,e),e.type==="why"&&e.cancel&&this.tell(null),this.link.send(e)}notify(e,t=!1){this.emit("notice",{type:"notice",text:e,is_error:t})}emit(e,t){for(let n of this.listeners.get(e)??[])n(t)}tell(e){this.why=e,this.emit("story",e)}take(e){switch(e.type){case"hello":this.greet(e);break;case"status":this.status=e;
break;case"readings":this.readings=[...this.readings.slice(0,e.keep),...e.readings];break;case"selection":this.why&&e.robot?.id!==this.why.id&&this.tell(null),this.robot=e.robot;break;case"why":this.tell(e);break}this.emit(e.type,e)}greet(e){let t=e.run!==this.hello?.run;this.hello=e,t?(this.standing.clear(),this.readings=[],this.robot=null,this.emit("run",e)):this.status&&!this.status.is_live&&this.
link.send({type:"seek",time:this.time}),this.tell(null);for(let n of this.standing.values())this.link.send(n)}};function l_(i,e){let t=oe("button",{className:"text"});t.onclick=()=>i.send({type:"why",cancel:i.why!==null});let n=oe("div"),s=Object.assign(di("Why?",t,n),{hidden:!0});i.on(["selection","story","health"],()=>{s.hidden=!i.robot,t.title=i.hello?.no_rerun||$i(i),t.disabled=t.title!=="",t.textContent=i.why?"Hide":"Trace its last change"}),i.on("story",l=>n.replaceChildren(...l?r(l):[]));function r({
story:l,error:c,at:h}){if(!l)return[Xi(c||"Running again, with tracing on\u2026")];let d=qi(l.causes.length+l.skipped),u=l.change?`Its last change (${l.change}) ends this chain of ${d} events:`:`It has not changed by ${Si(h)}.`,f=l.earlier>0?`, after ${qi(l.earlier)} earlier ones`:"";return[Xi(u),o(l),oe("h3",{},`Messages${f}`),a(l)]}function o({causes:l,skipped:c,skipped_at:h}){let d=l.flatMap(({
at:u,id:f,kind:p,text:v},m)=>{let y=oe("li",{onpointerenter:()=>e(m),onpointerleave:()=>e(-1)},wl(i,u),Yr(i,f),oe("span",{},`${p} ${v}`));return c>0&&m===h?[oe("li",{},`\u2026 ${qi(c)} more \u2026`),y]:[y]});return oe("ol",{className:"lines chain",ariaLabel:"Causes"},...d)}function a(l){if(l.messages.length===0)return Xi("It has sent and got none.");let c=l.messages.map(({at:h,is_sent:d,port:u,peer:f,
text:p})=>oe("li",{title:`on port ${u}`},wl(i,h),d?"to":"from",Yr(i,f),oe("span",{},p)));return oe("ol",{className:"lines",ariaLabel:"Messages"},...c)}return s}var kh=class{constructor(e,t,n){this.session=e;this.theatre=t;this.ensemble=n;this.slider.value="0.5",this.slider.oninput=()=>this.apply()}session;theatre;ensemble;slider=oe("input",{type:"range",min:"0",max:"1",step:"any",ariaLabel:"Depth of the cut"});choices=[..."xyz"].map((e,t)=>oe("button",{className:"text",ariaLabel:`Cut along ${e}`,onclick:()=>this.choose(t)},e));element=oe("div",{className:"\
cutter",hidden:!0},...this.choices,this.slider);axis=0;side=1;get isOn(){return!this.element.hidden}toggle(){this.element.hidden=this.isOn;let{flatAxes:e}=this.ensemble.space,t=[...Za(this.theatre.orbit)].map((n,s)=>e.includes(s)?-1:Math.abs(n));this.choose(t.indexOf(Math.max(...t)))}choose(e){this.axis=e,this.side=Math.sign(Za(this.theatre.orbit).getComponent(e))||1;for(let[t,n]of this.choices.entries())
n.ariaPressed=String(t===e);this.apply()}apply(){let{axis:e,side:t,isOn:n}=this,{extent:s,space:r,marks:o}=this.ensemble,[a,l]=[s.min.getComponent(e),s.max.getComponent(e)],c=(t>0?l:a)-t*this.slider.valueAsNumber*(l-a),h=[0,0,0];h[e]=t,o.slice=n?{axis:e,position:c}:null,this.session.send({type:"cut",cut:n?{normal:h,offset:(t*c+.001)*r.unit}:null}),this.theatre.invalidate()}};var c_=" 0123456789-.e",JT=8,[Ef,jT,QT]=[64,128,16];function h_(i){let e=String(i);return[...e.length<=JT?e:i.toExponential(2).replace("+","")].reduce((n,s)=>n*16+c_.indexOf(s),0)}function u_(){let i=new OffscreenCanvas(Ef*QT,jT),e=i.getContext("2d",{alpha:!1,willReadFrequently:!0});if(e){Object.assign(e,{font:"bold 112px Arial, sans-serif",fillStyle:"white",textAlign:"center"});for(let[t,n]of[...c_].
entries())e.fillText(n,(t+.5)*Ef,104,Ef-4)}return new pa(i)}function d_({directions:i,flatAxes:e,size:t}){let n=e.flatMap(r=>[1,-1].map(o=>new D().setComponent(r,o*t.getComponent(r)))),s=[...i,...n].map(r=>r.clone().multiplyScalar(2/r.lengthSq()));return s.map(r=>({plane:r,corners:s.filter(o=>o!==r).reduce(tA,eA(r))}))}function eA(i){let e=i.clone().normalize(),t=new D(1,2,4).cross(e).setLength(100),n=i.clone().divideScalar(i.lengthSq());return[0,1,2,3].map(
s=>t.clone().applyAxisAngle(e,s*Math.PI/2).add(n))}function tA(i,e){return i.flatMap((n,s)=>{let r=i[(s+1)%i.length],[o,a]=[n.dot(e)-1,r.dot(e)-1],l=Math.min(o,a)<-1e-6&&Math.max(o,a)>1e-6;return[...o<=1e-6?[n]:[],...l?[n.clone().lerp(r,o/(o-a))]:[]]})}function f_({origin:i,direction:e},t){let[n,s]=[0,1/0];for(let{plane:r}of t){let o=e.dot(r),a=(1-i.dot(r))/o;o<0||Object.is(o,-0)?n=Math.max(n,a):s=
Math.min(s,a)}return n>0&&n<=s?n:1/0}var Vh=0,nA=1,iA=new D,p_=new La,Rf=new zn,m_=new D,zh=new ar,Gh=class{constructor(){this.tolerance=-1,this.faces=[],this.newFaces=[],this.assigned=new Hh,this.unassigned=new Hh,this.vertices=[]}setFromPoints(e){if(e.length>=4){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.vertices.push(new Cf(e[t]));this._compute()}return this}setFromObject(e){let t=[];return e.updateMatrixWorld(!0),e.traverse(
function(n){let s=n.geometry;if(s!==void 0){let r=s.attributes.position;if(r!==void 0)for(let o=0,a=r.count;o<a;o++){let l=new D;l.fromBufferAttribute(r,o).applyMatrix4(n.matrixWorld),t.push(l)}}}),this.setFromPoints(t)}containsPoint(e){let t=this.faces;for(let n=0,s=t.length;n<s;n++)if(t[n].distanceToPoint(e)>this.tolerance)return!1;return!0}intersectRay(e,t){let n=this.faces,s=-1/0,r=1/0;for(let o=0,
a=n.length;o<a;o++){let l=n[o],c=l.distanceToPoint(e.origin),h=l.normal.dot(e.direction);if(c>0&&h>=0)return null;let d=h!==0?-c/h:0;if(!(d<=0)&&(h>0?r=Math.min(d,r):s=Math.max(d,s),s>r))return null}return s!==-1/0?e.at(s,t):e.at(r,t),t}intersectsRay(e){return this.intersectRay(e,iA)!==null}makeEmpty(){return this.faces=[],this.vertices=[],this}_addVertexToFace(e,t){return e.face=t,t.outside===null?
this.assigned.append(e):this.assigned.insertBefore(t.outside,e),t.outside=e,this}_removeVertexFromFace(e,t){return e===t.outside&&(e.next!==null&&e.next.face===t?t.outside=e.next:t.outside=null),this.assigned.remove(e),this}_removeAllVerticesFromFace(e){if(e.outside!==null){let t=e.outside,n=e.outside;for(;n.next!==null&&n.next.face===e;)n=n.next;return this.assigned.removeSubList(t,n),t.prev=n.next=
null,e.outside=null,t}}_deleteFaceVertices(e,t){let n=this._removeAllVerticesFromFace(e);if(n!==void 0)if(t===void 0)this.unassigned.appendChain(n);else{let s=n;do{let r=s.next;t.distanceToPoint(s.point)>this.tolerance?this._addVertexToFace(s,t):this.unassigned.append(s),s=r}while(s!==null)}return this}_resolveUnassignedPoints(e){if(this.unassigned.isEmpty()===!1){let t=this.unassigned.first();do{
let n=t.next,s=this.tolerance,r=null;for(let o=0;o<e.length;o++){let a=e[o];if(a.mark===Vh){let l=a.distanceToPoint(t.point);if(l>s&&(s=l,r=a),s>1e3*this.tolerance)break}}r!==null&&this._addVertexToFace(t,r),t=n}while(t!==null)}return this}_computeExtremes(){let e=new D,t=new D,n=[],s=[];for(let r=0;r<3;r++)n[r]=s[r]=this.vertices[0];e.copy(this.vertices[0].point),t.copy(this.vertices[0].point);for(let r=0,
o=this.vertices.length;r<o;r++){let a=this.vertices[r],l=a.point;for(let c=0;c<3;c++)l.getComponent(c)<e.getComponent(c)&&(e.setComponent(c,l.getComponent(c)),n[c]=a);for(let c=0;c<3;c++)l.getComponent(c)>t.getComponent(c)&&(t.setComponent(c,l.getComponent(c)),s[c]=a)}return this.tolerance=3*Number.EPSILON*(Math.max(Math.abs(e.x),Math.abs(t.x))+Math.max(Math.abs(e.y),Math.abs(t.y))+Math.max(Math.abs(
e.z),Math.abs(t.z))),{min:n,max:s}}_computeInitialHull(){let e=this.vertices,t=this._computeExtremes(),n=t.min,s=t.max,r=0,o=0;for(let u=0;u<3;u++){let f=s[u].point.getComponent(u)-n[u].point.getComponent(u);f>r&&(r=f,o=u)}let a=n[o],l=s[o],c,h;r=0,p_.set(a.point,l.point);for(let u=0,f=this.vertices.length;u<f;u++){let p=e[u];if(p!==a&&p!==l){p_.closestPointToPoint(p.point,!0,m_);let v=m_.distanceToSquared(
p.point);v>r&&(r=v,c=p)}}r=-1,Rf.setFromCoplanarPoints(a.point,l.point,c.point);for(let u=0,f=this.vertices.length;u<f;u++){let p=e[u];if(p!==a&&p!==l&&p!==c){let v=Math.abs(Rf.distanceToPoint(p.point));v>r&&(r=v,h=p)}}let d=[];if(Rf.distanceToPoint(h.point)<0){d.push(Ui.create(a,l,c),Ui.create(h,l,a),Ui.create(h,c,l),Ui.create(h,a,c));for(let u=0;u<3;u++){let f=(u+1)%3;d[u+1].getEdge(2).setTwin(d[0].
getEdge(f)),d[u+1].getEdge(1).setTwin(d[f+1].getEdge(0))}}else{d.push(Ui.create(a,c,l),Ui.create(h,a,l),Ui.create(h,l,c),Ui.create(h,c,a));for(let u=0;u<3;u++){let f=(u+1)%3;d[u+1].getEdge(2).setTwin(d[0].getEdge((3-u)%3)),d[u+1].getEdge(0).setTwin(d[f+1].getEdge(1))}}for(let u=0;u<4;u++)this.faces.push(d[u]);for(let u=0,f=e.length;u<f;u++){let p=e[u];if(p!==a&&p!==l&&p!==c&&p!==h){r=this.tolerance;
let v=null;for(let m=0;m<4;m++){let g=this.faces[m].distanceToPoint(p.point);g>r&&(r=g,v=this.faces[m])}v!==null&&this._addVertexToFace(p,v)}}return this}_reindexFaces(){let e=[];for(let t=0;t<this.faces.length;t++){let n=this.faces[t];n.mark===Vh&&e.push(n)}return this.faces=e,this}_nextVertexToAdd(){if(this.assigned.isEmpty()===!1){let e,t=0,n=this.assigned.first().face,s=n.outside;do{let r=n.distanceToPoint(
s.point);r>t&&(t=r,e=s),s=s.next}while(s!==null&&s.face===n);return e}}_computeHorizon(e,t,n,s){this._deleteFaceVertices(n),n.mark=nA;let r;t===null?r=t=n.getEdge(0):r=t.next;do{let o=r.twin,a=o.face;a.mark===Vh&&(a.distanceToPoint(e)>this.tolerance?this._computeHorizon(e,o,a,s):s.push(r)),r=r.next}while(r!==t);return this}_addAdjoiningFace(e,t){let n=Ui.create(e,t.tail(),t.head());return this.faces.
push(n),n.getEdge(-1).setTwin(t.twin),n.getEdge(0)}_addNewFaces(e,t){this.newFaces=[];let n=null,s=null;for(let r=0;r<t.length;r++){let o=t[r],a=this._addAdjoiningFace(e,o);n===null?n=a:a.next.setTwin(s),this.newFaces.push(a.face),s=a}return n.next.setTwin(s),this}_addVertexToHull(e){let t=[];return this.unassigned.clear(),this._removeVertexFromFace(e,e.face),this._computeHorizon(e.point,null,e.face,
t),this._addNewFaces(e,t),this._resolveUnassignedPoints(this.newFaces),this}_cleanup(){return this.assigned.clear(),this.unassigned.clear(),this.newFaces=[],this}_compute(){let e;for(this._computeInitialHull();(e=this._nextVertexToAdd())!==void 0;)this._addVertexToHull(e);return this._reindexFaces(),this._cleanup(),this}},Ui=class i{constructor(){this.normal=new D,this.midpoint=new D,this.area=0,this.
constant=0,this.outside=null,this.mark=Vh,this.edge=null}static create(e,t,n){let s=new i,r=new Ja(e,s),o=new Ja(t,s),a=new Ja(n,s);return r.next=a.prev=o,o.next=r.prev=a,a.next=o.prev=r,s.edge=r,s.compute()}getEdge(e){let t=this.edge;for(;e>0;)t=t.next,e--;for(;e<0;)t=t.prev,e++;return t}compute(){let e=this.edge.tail(),t=this.edge.head(),n=this.edge.next.head();return zh.set(e.point,t.point,n.point),
zh.getNormal(this.normal),zh.getMidpoint(this.midpoint),this.area=zh.getArea(),this.constant=this.normal.dot(this.midpoint),this}distanceToPoint(e){return this.normal.dot(e)-this.constant}},Ja=class{constructor(e,t){this.vertex=e,this.prev=null,this.next=null,this.twin=null,this.face=t}head(){return this.vertex}tail(){return this.prev?this.prev.vertex:null}length(){let e=this.head(),t=this.tail();
return t!==null?t.point.distanceTo(e.point):-1}lengthSquared(){let e=this.head(),t=this.tail();return t!==null?t.point.distanceToSquared(e.point):-1}setTwin(e){return this.twin=e,e.twin=this,this}},Cf=class{constructor(e){this.point=e,this.prev=null,this.next=null,this.face=null}},Hh=class{constructor(){this.head=null,this.tail=null}first(){return this.head}last(){return this.tail}clear(){return this.
head=this.tail=null,this}insertBefore(e,t){return t.prev=e.prev,t.next=e,t.prev===null?this.head=t:t.prev.next=t,e.prev=t,this}insertAfter(e,t){return t.prev=e,t.next=e.next,t.next===null?this.tail=t:t.next.prev=t,e.next=t,this}append(e){return this.head===null?this.head=e:this.tail.next=e,e.prev=this.tail,e.next=null,this.tail=e,this}appendChain(e){for(this.head===null?this.head=e:this.tail.next=
e,e.prev=this.tail;e.next!==null;)e=e.next;return this.tail=e,this}remove(e){return e.prev===null?this.head=e.next:e.prev.next=e.next,e.next===null?this.tail=e.prev:e.next.prev=e.prev,this}removeSubList(e,t){return e.prev===null?this.head=t.next:e.prev.next=t.next,t.next===null?this.tail=e.prev:t.next.prev=e.prev,this}isEmpty(){return this.head===null}};var ja=class extends Kt{constructor(e=[]){super();let t=[],n=[],r=new Gh().setFromPoints(e).faces;for(let o=0;o<r.length;o++){let a=r[o],l=a.edge;do{let c=l.head().point;t.push(c.x,c.y,c.z),n.push(a.normal.x,a.normal.y,a.normal.z),l=l.next}while(l!==a.edge)}this.setAttribute("position",new At(t,3)),this.setAttribute("normal",new At(n,3))}};function Sr(i,e=!1){let t=i[0].index!==null,n=new Set(Object.keys(i[0].attributes)),s=new Set(Object.keys(i[0].morphAttributes)),r={},o={},a=i[0].morphTargetsRelative,l=new Kt;l.morphTargetsRelative=a;let c=0;for(let h=0;h<i.length;++h){let d=i[h],u=0,f=0;if(t!==(d.index!==null))return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+h+". All geometries \
must have compatible attributes; make sure index attribute exists among all geometries, or in none of them."),null;for(let p in d.attributes){if(!n.has(p))return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+h+'. All geometries must have compatible attributes; make sure "'+p+'" attribute exists among all geometries, or in none of them.'),null;r[p]===void 0&&
(r[p]=[]),r[p].push(d.attributes[p]),u++}if(u!==n.size)return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+h+". Make sure all geometries have the same number of attributes."),null;if(a!==d.morphTargetsRelative)return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+h+". .morphTargetsRelative must be consist\
ent throughout all geometries."),null;for(let p in d.morphAttributes){if(!s.has(p))return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+h+".  .morphAttributes must be consistent throughout all geometries."),null;if(d.morphAttributes[p].length!==i[0].morphAttributes[p].length)return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed wi\
th geometry at index "+h+'. All geometries must have the same number of morph targets for the "'+p+'" morph attribute.'),null;o[p]===void 0&&(o[p]=[]),o[p].push(d.morphAttributes[p]),f++}if(f!==s.size)return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+h+". Make sure all geometries have the same number of morph attributes."),null;if(e){let p;if(t)p=d.
index.count;else if(d.attributes.position!==void 0)p=d.attributes.position.count;else return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed with geometry at index "+h+". The geometry must have either an index or a position attribute"),null;l.addGroup(c,p,h),c+=p}}if(t){let h=0,d=[];for(let u=0;u<i.length;++u){let f=i[u].index;for(let p=0;p<f.count;++p)d.push(f.getX(p)+h);h+=i[u].
attributes.position.count}l.setIndex(d)}for(let h in r){let d=g_(r[h]);if(!d)return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed while trying to merge the "+h+" attribute."),null;l.setAttribute(h,d)}for(let h in o){let d=o[h][0].length;if(d!==0){l.morphAttributes=l.morphAttributes||{},l.morphAttributes[h]=[];for(let u=0;u<d;++u){let f=[];for(let v=0;v<o[h].length;++v)f.push(
o[h][v][u]);let p=g_(f);if(!p)return console.error("THREE.BufferGeometryUtils: .mergeGeometries() failed while trying to merge the "+h+" morphAttribute."),null;l.morphAttributes[h].push(p)}}}return l}function g_(i){let e,t,n,s=-1,r=0;for(let c=0;c<i.length;++c){let h=i[c];if(e===void 0&&(e=h.array.constructor),e!==h.array.constructor)return console.error("THREE.BufferGeometryUtils: .mergeAttribute\
s() failed. BufferAttribute.array must be of consistent array types across matching attributes."),null;if(t===void 0&&(t=h.itemSize),t!==h.itemSize)return console.error("THREE.BufferGeometryUtils: .mergeAttributes() failed. BufferAttribute.itemSize must be consistent across matching attributes."),null;if(n===void 0&&(n=h.normalized),n!==h.normalized)return console.error("THREE.BufferGeometryUtils:\
 .mergeAttributes() failed. BufferAttribute.normalized must be consistent across matching attributes."),null;let d=h.isInterleavedBufferAttribute?$n:h.gpuType;if(s===-1&&(s=d),s!==d)return console.error("THREE.BufferGeometryUtils: .mergeAttributes() failed. BufferAttribute.gpuType must be consistent across matching attributes."),null;r+=h.count*t}let o=new e(r),a=new hn(o,t,n),l=0;for(let c=0;c<i.
length;++c){let h=i[c];if(h.isInterleavedBufferAttribute){let d=l/t;for(let u=0,f=h.count;u<f;u++)for(let p=0;p<t;p++){let v=h.getComponent(u,p);a.setComponent(u+d,p,v)}}else o.set(h.array,l);l+=h.count*t}return s!==void 0&&(a.gpuType=s),a}var y_=new Float64Array(1),__=new Int32Array(y_.buffer);function v_(i,e=1e-4){e=Math.max(e,Number.EPSILON);let t=i.getIndex(),n=Object.values(i.attributes),s=0;for(let M of n)s+=M.itemSize;let r=n.length>0?n[0].count:0,o=t?t.count:r,a=e*.5,l=Math.pow(10,Math.log10(1/e)),c=a*l,h=new Float64Array(r*s),d=0;for(let M of n){let _=M.itemSize;for(let b=0;b<r;b++)for(let F=0;F<_;F++){let R=Math.trunc(M.getComponent(
b,F)*l+c)+0;h[b*s+d+F]=R===R?R:.5}d+=_}let u=1;for(;u<r*2;)u<<=1;let f=u-1,p=new Uint32Array(u).fill(4294967295),v=new Uint32Array(r).fill(4294967295),m=new Uint32Array(r),g=new Uint32Array(o),y=0;for(let M=0;M<o;M++){let _=t?t.getX(M):M,b=v[_];if(b===4294967295){let F=_*s,R=-2128831035;for(let k=0;k<s;k++)y_[0]=h[F+k],R^=__[0]^__[1],R=Math.imul(R,2654435761),R^=R>>>16;R=Math.imul(R,2246822507),R^=
R>>>13,R=Math.imul(R,3266489909),R^=R>>>16;let L=R&f;for(;;){let k=p[L];if(k===4294967295){m[y]=_,b=y++,p[L]=_;break}let U=k*s,z=!0;for(let V=0;V<s;V++)if(h[U+V]!==h[F+V]){z=!1;break}if(z){b=v[k];break}L=L+1&f}v[_]=b}g[M]=b}let E=m.subarray(0,y),S=new Map,C=i.clone();for(let M in i.attributes)C.setAttribute(M,x_(i.attributes[M],E,S));for(let M in i.morphAttributes)C.morphAttributes[M]=i.morphAttributes[M].
map(_=>x_(_,E,S));return C.setIndex(y>65535?new cr(g.buffer,1):new lr(g,1)),C}function x_(i,e,t=new Map){let n=i.isInterleavedBufferAttribute,s=n?i.data:i,r=n?s.stride:i.itemSize,o=n?t.get(s):void 0;if(o===void 0){let l=new s.array.constructor(e.length*r);for(let c=0;c<e.length;c++)for(let h=0;h<r;h++)l[c*r+h]=s.array[e[c]*r+h];o=n?new s.constructor(l,r,s.meshPerAttribute):new i.constructor(l,i.itemSize,i.normalized,i.meshPerAttribute),o.setUsage(s.usage),n&&t.set(s,o)}let a=n?
new i.constructor(o,i.itemSize,i.offset,i.normalized):o;return a.name=i.name,n||(a.gpuType=i.gpuType),a}var Mr={azimuth:-30,elevation:28},Pf={azimuth:-15,elevation:55},sA={azimuth:-15,elevation:12};function ws(...i){return Sr(i.map(e=>v_(e.deleteAttribute("uv"))))}function b_(i,e){let t=i.clone().multiplyScalar(.495).subScalar(e),n=Array.from({length:24},(a,l)=>{let c=new D(l&1?1:-1,l&2?1:-1,l&4?1:-1);return new D().setComponent(l>>3,e).add(t).multiply(c)}),s=new ja(n),{position:r,normal:o}=s.attributes;
for(let a=0;a<r.count;a++){let l=new D().fromBufferAttribute(r,a),{x:c,y:h,z:d}=l.clone().sub(l.clamp(t.clone().negate(),t)).normalize().round();o.setXYZ(a,c+0,h+0,d+0)}return s}function If(i,e,t,n){let[s,r]=[i-t,e/2],o=[[0,-r],[s,-r],[i,t-r],[i,r-t],[s,r],[0,r]],a=o.slice(1).map((l,c)=>[new ve(...o[c]),new ve(...l)]);return ws(...a.map(l=>new Ea(l,n)))}function Lf(i){return i.rotateX(Math.PI/2)}function rA(i){
let e=i.toNonIndexed();return e.computeVertexNormals(),ws(e)}function Qa(i,e,t){return{markings:i,bearing:t,shapes:n=>[ws(b_(n,e))]}}function oA(){let[i,e]=[.2,Math.SQRT1_2-.21],t=Array.from({length:24},(n,s)=>new D(i,i,i).setComponent(s>>3,e).multiply(new D(s&1?1:-1,s&2?1:-1,s&4?1:-1)));return ws(new ja(t).rotateZ(Math.PI/4))}function aA(){let i=()=>[new Pi(.1,.1,.96,8,1,!0),...[.465,-.465].map(t=>new Pi(
.2,.2,.06,12).translate(0,t,0))],e=[...i(),...i().map(Lf),...i().map(t=>t.rotateZ(Math.PI/2))];return ws(b_(new D(.74,.74,.74),.16),...e)}function lA(){let i=[If(.42,.34,.05,20).translate(0,-.32,0),new So(.33,16,6,0,2*Math.PI,0,Math.PI/2).translate(0,-.15,0),new Pi(.015,.015,.26,5,1,!0).translate(0,.29,0),new So(.05,8,5).translate(0,.43,0)];return Lf(ws(...i))}var S_={markings:"CONNECTORS",isRound:!0,
bearing:Mr,shapes:()=>[6,3,1].map(i=>ws(new fr(.5,i)))},M_={BB:Qa("STUDS",.07,Mr),RB:Qa("RAILS",.05,Mr),SB:Qa("PANEL",.05,Pf),N2D:Qa("DIAL",.14,Pf),C3D:S_,C3DS:S_,DAT:{markings:"PISTONS",isRound:!0,bearing:Mr,shapes:()=>[oA()]},C2D:{markings:"ELECTRODES",bearing:sA,shapes:({y:i})=>[If(.497,i*.99,.05,30),ws(new Pi(.5,.5,i*.99,12))]},HEX:{markings:"HEXAGON",bearing:Pf,shapes:({z:i})=>[rA(Lf(If(.57,i,
.05,6)))]},OKT:{markings:"PADS",bearing:Mr,fill:.6,shapes:()=>[aA()]},MR:{markings:"VISOR",isRound:!0,bearing:Mr,shapes:()=>[lA(),ws(new is(.7,.7,.6).translate(0,0,-.2))]}};function w_(i){return Object.hasOwn(M_,i)?M_[i]:Qa("PLAIN",.06,Mr)}var T_=`// What tells one family from another at close range. p is a point on a module that is 1 wide,
// n its normal, face its place on the side that it lies on, and blur the size of a pixel.
// The result darkens the module's colour if it is negative, and whitens it if positive.
#ifndef VERTEX
float within(float distance, float blur) { return clamp(0.5 - distance / blur, 0.0, 1.0); }
float ring(float distance, float width, float blur) { return within(abs(distance) - width, blur) * min(2.0 * width / blur, 1.0); }
float square(vec2 at, float reach, float rounding) { return length(max(abs(at) - reach + rounding, 0.0)) - rounding; }

// Turned by an eighth, a face-centred lattice has its neighbours towards the edges of a cube.
vec3 cubic(vec3 p) { return abs(vec3((p.x + p.y) * 0.7071, (p.x - p.y) * 0.7071, p.z)); }

float markings(vec3 p, vec3 n, vec2 face, float blur) {
  float radius = length(face), isTop = step(0.9, n.z);
#if defined STUDS
  return 0.1 * within(radius - 0.3, blur) * isTop - 0.3 * ring(radius - 0.3, 0.012, blur) * isTop
    - 0.3 * (1.0 - isTop) * within(length(abs(face) - 0.33) - 0.03, blur);
#elif defined RAILS
  return -0.25 * ring(square(face, 0.35, 0.05), 0.01, blur);
#elif defined PANEL
  return isTop * (0.08 * within(square(face, 0.36, 0.06), blur) - 0.3 * ring(square(face, 0.36, 0.06), 0.01, blur))
    - 0.5 * (1.0 - isTop) * within(square(face * vec2(0.3, 1), 0.06, 0.03), blur);
#elif defined DIAL
  return isTop * (0.08 * within(radius - 0.3, blur) - 0.35 * ring(radius - 0.3, 0.012, blur))
    - 0.5 * (1.0 - isTop) * within(square(face, 0.12, 0.04), blur);
#elif defined HEXAGON
  float edge = max(abs(p.x), dot(abs(p.xy), vec2(0.5, 0.866))) - 0.35;
  return isTop * (0.08 * within(edge, blur) - 0.3 * ring(edge, 0.01, blur));
#elif defined ELECTRODES
  vec2 at = abs(p.xz);
  float spoke = min(at.y, abs(dot(at, vec2(0.866, -0.5)))), fromAxis = length(at);
  return 0.4 * within(spoke - 0.05, blur) * within(0.39 - fromAxis, blur) - 0.3 * ring(fromAxis - 0.36, 0.01, blur);
#elif defined CONNECTORS
  vec3 q = cubic(normalize(p));
  float cosine = (q.x + q.y + q.z - min(q.x, min(q.y, q.z))) * 0.7071;
  float edge = 0.5 * sqrt(max(1.0 - cosine * cosine, 0.0)) - 0.105;
  return 0.22 * within(edge, blur) - 0.5 * ring(edge, 0.011, blur);
#elif defined PISTONS
  vec3 q = cubic(n);
  float least = min(q.x, min(q.y, q.z)), most = max(q.x, max(q.y, q.z));
  return least > 0.3 ? -0.45 : most > 0.9 ? -0.15 : 0.35 * within(length(p - n * dot(p, n)) - 0.1, blur);
#elif defined PADS
  vec3 q = abs(p);
  return 0.45 * step(0.375, max(q.x, max(q.y, q.z)));
#elif defined VISOR
  return -0.75 * within(abs(p.z + 0.32) - 0.045, blur) + 0.6 * step(0.185, p.z);
#else
  return 0.0;
#endif
}
#endif
`;var A_=`// Draws modules, and with GLASS, OBSTACLE or DEPTH the other things that stand in cells.
// PLANES lists half the planes of a cell's sides, and OCCLUDERS the cells that can dim a module.
varying vec3 local, localNormal, outward, worldNormal, toEye, lampPoint;
varying float openness;
flat varying vec4 paint;
flat varying uint text;

#ifdef VERTEX
in vec3 position, normal, place;
in vec4 turn;
in uint style, glyphs, crowding;
uniform float scale, floorHeight;

vec3 turned(vec3 v) { return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }

// How much of the sky is left, with each neighbour taken as a ball.
float skyShare(vec3 point) {
  float share = 1.0 - 0.4 * (1.0 - max(worldNormal.z, 0.0)) * max(1.0 - (point.z - floorHeight), 0.0);
#ifndef FACETS
  for (int i = 0; i < OCCLUDERS.length(); i++) {
    vec3 to = OCCLUDERS[i] - position;
    float squared = max(dot(to, to), 0.3);
    share *= 1.0 - float((crowding >> i) & 1u) * min(OCCLUSION * max(dot(normal, to), 0.0) * inversesqrt(squared) / squared, 0.7);
  }
#endif
  return share;
}

void main() {
  vec3 point = place + turned(position * scale);
  gl_Position = project(point);
#ifndef DEPTH
  local = position;
  outward = point - place;
  localNormal = normal;
  worldNormal = turned(normal);
  toEye = cameraPosition - point;
  lampPoint = inLampSpace(point, worldNormal);
  openness = skyShare(point);
  paint = vec4(vec3((uvec3(style) >> uvec3(16, 8, 0)) & 255u) / 255.0, (style >> 24) & 1u);
  text = glyphs;
#endif
}

#elif defined DEPTH
void main() { pixel = vec4(0); }

#else
uniform sampler2D atlas;
uniform float glow;

// The distance to the nearest edge of the cell.
float fromEdge() {
  float nearest = 9.0, second = 9.0;
  for (int i = 0; i < PLANES.length(); i++) {
    float gap = (1.0 - abs(dot(local, PLANES[i]))) / length(PLANES[i]);
    second = min(second, max(nearest, gap));
    nearest = min(nearest, gap);
  }
  return second;
}

// The place on the side that a point lies on, as seen from outside with z or else y up.
vec2 onFace() {
  vec3 n = abs(localNormal), way = sign(localNormal);
  if (n.z >= max(n.x, n.y)) return vec2(local.x * way.z, local.y);
  return vec2(n.x > n.y ? local.y * way.x : -local.x * way.y, local.z);
}

float inked(vec2 at, float blur) {
  float count = floor(log2(float(text) + 0.5) / 4.0) + 1.0, width = min(0.3, 0.72 / count);
  vec2 place = vec2(count / 2.0 - at.x / width, at.y / (2.0 * width) + 0.5);
  if (place.x < 0.0 || place.x >= count || abs(place.y - 0.5) > 0.5) return 0.0;
  float code = float((text >> (4 * int(place.x))) & 15u);
  return textureLod(atlas, vec2((code + 1.0 - fract(place.x)) / 16.0, place.y), log2(blur * 48.0 / width)).r;
}

vec3 lit(vec3 color, vec3 n, vec3 eye) {
#ifdef FACETS
  float lamp = lampShare(lampPoint, 1, 0.0);
#else
  float lamp = lampShare(lampPoint, 5, 0.0025);
#endif
  float facing = max(dot(n, eye), 0.0), key = max(dot(n, lampDirection), 0.0) * lamp;
  vec3 sky = mix(vec3(0.13, 0.12, 0.13), vec3(0.30, 0.33, 0.39), n.z * 0.5 + 0.5);
  vec3 light = (sky + 0.24 * facing) * openness + vec3(0.66, 0.62, 0.55) * key * (0.5 + 0.5 * openness);
  float gloss = pow(max(dot(n, normalize(lampDirection + eye)), 0.0), 48.0) * 0.22 * key;
  float grazing = (1.0 - facing) * (1.0 - facing);
  vec3 sheen = vec3(0.7, 0.8, 1) * (0.012 + 0.07 * grazing * grazing) * openness;
  return sqrt(color * color * light + gloss + sheen);
}

void main() {
  vec3 n = normalize(worldNormal), eye = normalize(toEye), color = paint.rgb;
  float blur = max(length(dFdx(local)), length(dFdy(local))), nearness = clamp(1.4 - blur * 5.0, 0.0, 1.0);
#ifdef GLASS
#ifdef ROUND
  float edge = pow(1.0 - abs(dot(n, eye)), 2.0);
#else
  float edge = within(fromEdge() - 0.012 * glow, blur) * max(nearness, 0.25);
#endif
  float shade = 0.8 + 0.2 * dot(n, lampDirection);
  pixel = vec4(mix(color * shade, vec3(1), 0.15 + 0.2 * edge), min(0.18 + 0.4 * edge * glow, 1.0));
#else
  vec2 face = onFace();
#ifdef OBSTACLE
  color *= 1.0 - 0.25 * nearness * within(abs(fract((face.x + face.y) * 3.0) - 0.5) / 4.2 - 0.06, blur);
#else
#ifdef ROUND
  vec2 badge = (mat3(viewMatrix) * outward).xy;
  float isFront = 1.0;
#ifdef FACETS
  n = normalize(outward);
#endif
#else
  vec2 badge = face;
  float isFront = step(0.9, length(localNormal * FRONTS));
#endif
  if (nearness > 0.0) {
    float mark = markings(local, localNormal, face, blur) * nearness * (text == 0u ? 1.0 : 0.4);
    color = mix(color, vec3(step(0.0, mark)), abs(mark));
  }
  if (paint.a > 0.0) {
    float crossed = within(max(abs(abs(badge.x) - abs(badge.y)) - 0.07, length(badge) - 0.34), blur) * isFront;
    color = mix(mix(color, vec3(0.13), 0.85), vec3(1, 0.25, 0.2), crossed);
  } else if (text != 0u) {
    color = mix(color, vec3(dot(color, vec3(0.3, 0.6, 0.1)) > 0.42 ? 0.04 : 1.0), inked(badge, blur) * isFront);
  }
#endif
#if defined FACETS && defined ROUND && !defined OBSTACLE
  color *= 1.0 - 0.8 * smoothstep(0.52, 0.68, length(local));
#elif defined FACETS
  color *= 1.0 - 0.45 * within(fromEdge() - 0.025, blur) * min(0.08 / blur, 1.0);
#endif
  pixel = vec4(lit(color, n, eye), 1);
#endif
}
#endif
`;var uA={software:{triangles:25e4,instances:2500},hardware:{triangles:8e6,instances:2e5}},Wh=class{constructor(e,t,n){this.space=t;this.theatre=n;this.look=w_(e),this.hull=d_(t),this.shapes=this.look.shapes(t.size);let s=t.hides&&t.directions.length===6,r=Array.from({length:27},(h,d)=>[d%3-1,Math.floor(d/3)%3-1,Math.floor(d/9)-1]).filter(h=>h.filter(Boolean).length===2);this.occluders=s?[r,r]:t.neighbors;
let o=this.hull.map(({plane:h})=>h).filter(h=>h.dot(new D(1,10,100))>0),a=this.occluders[0].map(h=>t.center(h).sub(t.center([0,0,0]))),l=t.flatAxes.length>0?new D().setComponent(t.flatAxes[0],1):new D(1,1,1),c=(h,d)=>`const vec3 ${h}[${d.length}] = vec3[](${d.map(E_).join()});`;this.source=[c("PLANES",o),c("OCCLUDERS",a),`const vec3 FRONTS = ${E_(l)};`,`const float OCCLUSION = ${s?.5:.2};`,T_,A_].
join(`
`)}space;theatre;look;hull;shapes;occluders;floorHeight={value:0};atlas={value:u_()};source;shapeFor(e){let{triangles:t,instances:n}=uA[this.theatre.isSoftware?"software":"hardware"];if(!(e>n))return this.shapes.find(s=>(s.index?.count??0)/3*e<=t)}material(e,{scale:t=1,glow:n=1,...s}={}){let r=[...e,this.look.markings,...this.look.isRound?["ROUND"]:[]],{atlas:o,floorHeight:a}=this,l=Fi(this.source,
{defines:Object.fromEntries(r.map(c=>[c,1])),uniforms:{...this.theatre.lamp.uniforms,atlas:o,floorHeight:a,scale:{value:t},glow:{value:n}},...s});return Object.assign(l.defaultAttributeValues,{turn:[0,0,0,1]}),l}};function E_(i){return`vec3(${[...i].map(e=>e.toFixed(6)).join()})`}var R_=`flat varying vec3 ends;
flat varying vec4 paint;
varying vec3 scaled;

#ifdef VERTEX
in vec3 position, other;
in vec4 color;
in vec2 radii;
uniform vec3 viewport; // width, height, and pixels to a CSS pixel

void main() {
  vec4 from = project(position), to = project(other);
  vec2 along = (to.xy / to.w - from.xy / from.w) * viewport.xy / 2.0;
  float span = length(along);
  along = span > 0.001 ? along / span : vec2(1, 0);
  ends = vec3(radii * viewport.z, span);
  paint = color;

  bool isEnd = (gl_VertexID & 2) != 0;
  vec2 corner = vec2(isEnd ? 1 : -1, (gl_VertexID & 1) * 2 - 1) * (max(ends.x, ends.y) + 3.0 * viewport.z);
  vec4 base = isEnd ? to : from;
  vec2 shift = along * corner.x + vec2(-along.y, along.x) * corner.y;
  scaled = vec3(corner + vec2(isEnd ? span : 0.0, 0), viewport.z);
  gl_Position = min(from.w, to.w) > 0.0 ? vec4(base.xy / base.w + shift * 2.0 / viewport.xy, 0, 1) : vec4(2, 2, 2, 1);
}
#else
void main() {
  float share = clamp(scaled.x / max(ends.z, 0.001), 0.0, 1.0);
  float outside = length(scaled.xy - vec2(share * ends.z, 0)) - mix(ends.x, ends.y, share);
#ifdef OUTLINE
  pixel = vec4(0.03, 0.04, 0.07, 0.8 * paint.a * clamp(1.5 * scaled.z + 0.5 - outside, 0.0, 1.0));
#else
  pixel = vec4(paint.rgb, paint.a * clamp(0.5 - outside, 0.0, 1.0));
#endif
}
#endif
`;var Lo=class extends jt{meshes;constructor(e){super();let t={uniforms:{viewport:e},transparent:!0,depthTest:!1,side:_i,forceSinglePass:!0};this.meshes=[{OUTLINE:1},{}].map((n,s)=>{let r=new yn(new Kt,Fi(R_,{...t,defines:n}));return r.frustumCulled=!1,r.renderOrder=10+s,r}),this.add(...this.meshes)}set(e,t){if(this.visible=e.length>0,!this.visible)return;let n=new Kt,s=(r,o,a)=>{let l=new Float32Array(
e.length*4*o);e.forEach((c,h)=>{let d=a(c);for(let u=0;u<4;u++)l.set(d,(4*h+u)*o)}),n.setAttribute(r,new hn(l,o))};s("position",3,({from:r})=>r.clone().sub(t).toArray()),s("other",3,({to:r})=>r.clone().sub(t).toArray()),s("color",4,({color:r,opacity:o})=>[...Ws(r),o??1]),s("radii",2,({radii:r})=>r),n.setIndex(e.flatMap((r,o)=>[0,2,1,1,2,3].map(a=>4*o+a))),this.meshes[0].geometry.dispose();for(let r of this.
meshes)r.geometry=n}};var[fA,pA,C_]=[0,1,2];function Df(i){let e=2**Math.ceil(Math.log2(i.length+2))-1,t=new Int32Array(e+1).fill(-1),n=(s,r,o)=>{let a=Math.imul(s,2654435761)+Math.imul(r,2246822519)+Math.imul(o,3266489917);for(let l=(a^a>>>15)&e;;l=l+1&e){let c=t[l];if(c<0||i[c]===s&&i[c+1]===r&&i[c+2]===o)return l}};for(let s=0;s<i.length;s+=3)t[n(i[s],i[s+1],i[s+2])]=s;return(s,r,o)=>t[n(s,r,o)]>=0}function P_(i,e){
let t=[1/0,1/0,1/0],n=[-1/0,-1/0,-1/0];i.forEach((u,f)=>{t[f%3]=Math.min(t[f%3],u-2),n[f%3]=Math.max(n[f%3],u+2)});let[s,r,o]=n.map((u,f)=>u-t[f]+1),a=s*r;if(!e.hides||i.length===0||a*o>6e6)return Df(i);let l=(u,f,p)=>u-t[0]+(f-t[1])*s+(p-t[2])*a,c=new Uint8Array(a*o);for(let u=0;u<i.length;u+=3)c[l(i[u],i[u+1],i[u+2])]=pA;let h=e.neighbors.map(u=>u.map(([f,p,v])=>f+p*s+v*a)),d=[0];for(let u=d.pop();u!==
void 0;u=d.pop())for(let f of h[Math.floor(u/a)+t[2]&1])c[u+f]===fA&&(c[u+f]=C_,d.push(u+f));return(u,f,p)=>c[l(u,f,p)]!==C_}function el(i,e,t){let n=e.length/3,s=new Ia;s.instanceCount=n,s.setIndex(i.index?.clone()??null);for(let r of["position","normal"])s.setAttribute(r,i.attributes[r].clone());s.setAttribute("place",new ns(e,3)),s.setAttribute("crowding",new ns(t??new Uint32Array(n),1));for(let r of["style","glyphs"])s.setAttribute(r,new ns(new Uint32Array(n),1));return s.boundingSphere=new Yn,{geometry:s,owners:new Uint32Array(
n).map((r,o)=>o)}}function Xh(i,e,t,n){let s=Df(i),r=new Uint32Array(i.length/3).map((o,a)=>{let[l,c,h]=[i[3*a],i[3*a+1],i[3*a+2]];return t.occluders[h&1].reduce((d,u,f)=>d|+s(l+u[0],c+u[1],h+u[2])<<f,0)});return el(e,L_(i,t,n),r)}function br(i,e,t){let{hull:n,space:s}=e,r=P_(i,s),o=[],a=0;for(let m=0;m<i.length/3;m++){let g=s.neighbors[i[3*m+2]&1];for(let y=0;y<n.length;y++){let E=g.at(y);E&&r(i[3*
m]+E[0],i[3*m+1]+E[1],i[3*m+2]+E[2])||(o.push(m,y),a+=n[y].corners.length)}}let l=L_(i,e,t),c=n.map(({plane:m})=>m.clone().normalize()),[h,d,u]=[0,1,2].map(()=>new Float32Array(3*a)),f=new Uint32Array(a),p=new Uint32Array(3*(a-o.length));for(let m=0,g=0,y=0;m<o.length;m+=2){let[E,S,C]=[o[m],o[m+1],g];for(let M of n[S].corners){M.toArray(h,3*g),c[S].toArray(d,3*g);for(let _=0;_<3;_++)u[3*g+_]=l[3*E+
_];g>=C+2&&(p[y++]=C,p[y++]=g-1,p[y++]=g),f[g++]=E}}let v=new Kt().setIndex(new hn(p,1));for(let[m,g]of Object.entries({position:h,normal:d,place:u}))v.setAttribute(m,new hn(g,3));for(let m of["style","glyphs"])v.setAttribute(m,new hn(new Uint32Array(a),1));return v.boundingSphere=new Yn,{geometry:v,owners:f}}function I_({geometry:i,owners:e},t,n){let s=i.attributes[t];for(let r=0;r<e.length;r++)s.
array[r]=r>0&&e[r]===e[r-1]?s.array[r-1]:n(e[r]);s.needsUpdate=!0}function L_(i,{space:e},t){let n=new Float32Array(i.length),s=new D;for(let r=0;r<i.length/3;r++)e.center(i,r,s).sub(t).toArray(n,3*r);return n}var Oi=class extends jt{constructor(t=0){super();this.order=t}order;batch=null;show(t,...n){if(this.batch?.geometry.dispose(),this.batch=t?.owners.length?t:null,this.clear(),!!this.batch)for(let[s,r]of n.entries()){let o=new yn(this.batch.geometry,r);o.frustumCulled=!1,o.renderOrder=this.order+s,this.order===0&&o.layers.enable(Io),this.add(o)}}fill(t,n){this.batch&&I_(this.batch,t,n)}};var[D_,mA,N_,F_,gA]=[8255999,7073960,16743110,16777215,7124735],qh=class extends jt{constructor(t,n){super();this.kit=t;this.glass=t.material(["GLASS","FACETS"],{scale:1.08,glow:3.5,transparent:!0,depthTest:!1}),this.strokes=new Lo(n.viewport),this.add(...this.halos,this.strokes)}kit;vacancy=null;story=null;cause=-1;flights=[];slice=null;halos=[new Oi(5),new Oi(5)];glass;strokes;update(t,n,s,r){let{
space:o}=this.kit;this.halo(this.halos[0],t,D_,r),this.halo(this.halos[1],this.vacancy&&o.center(this.vacancy),mA,r),this.strokes.set([...this.outline(s),...this.comets(n),...this.chain()],r)}halo(t,n,s,r){let{kit:o}=this;if(t.visible=n!==null,!n)return;let a=n.clone().sub(r),l=o.look.isRound?el(o.shapes[0],new Float32Array(a)):br(new Int32Array(3),o,o.space.center([0,0,0]).sub(a));t.show(l,this.glass),
t.fill("style",()=>s)}chain(){if(!this.story)return[];let{causes:t,skipped:n,skipped_at:s}=this.story,r=t.map(({cell:l})=>this.kit.space.center(l)),o=r.slice(1).map((l,c)=>{let h=n>0&&c+1===s?.3:1;return{from:r[c],to:l,radii:[1,2.6],color:N_,opacity:h}}),a=(l,c,h)=>l in r?[{from:r[l],to:r[l],radii:[c,c],color:h}]:[];return[...o,...a(0,6,N_),...a(r.length-1,5,D_),...a(this.cause,7,F_)]}comets(t){let{
space:n}=this.kit,s=this.flights.length>300?1.8:3.2;return this.flights.map(({from:r,to:o,departs:a,arrives:l})=>{let c=qn.clamp((t-a)/(l-a)||0,0,1),h=d=>n.center(r).lerp(n.center(o),d);return{from:h(.6*c),to:h(.4+.6*c),radii:[.3,s],color:F_}})}outline(t){if(!this.slice)return[];let{axis:n,position:s}=this.slice,{min:r,max:o}=t.clone().expandByScalar(.5),a=[[r,r],[o,r],[o,o],[r,o]].map(l=>{let c=new D().
setComponent(n,s);for(let[h,d]of l.entries())c.setComponent((n+1+h)%3,d.getComponent((n+1+h)%3));return c});return a.map((l,c)=>({from:l,to:a[(c+1)%4],radii:[.6,.6],color:gA,opacity:.5}))}};var Yh=class{bodies=[];cells=[];styles=[];trips=new Map;numbers=new Map;slots=new Map;slotOf(e){return this.slots.get(e)}cellAt(e){return[this.cells[3*e],this.cells[3*e+1],this.cells[3*e+2]]}apply({isWhole:e,hidden:t,shown:n,painted:s,trips:r,numbers:o}){let a=e||t.length>0||r.length>0;e&&this.clear();for(let l of t)this.remove(l);n.bodies.forEach((l,c)=>{let h=this.slots.get(l)??this.bodies.push(
l)-1;this.slots.set(l,h);for(let d=0;d<3;d++)a||=this.cells[3*h+d]!==n.cells[3*c+d],this.cells[3*h+d]=n.cells[3*c+d];this.styles[h]=n.styles[c],this.numbers.delete(l),this.trips.delete(l)&&(a=!0)}),s.bodies.forEach((l,c)=>{let h=this.slots.get(l);h!==void 0&&(this.styles[h]=this.styles[h]&-16777216|s.colors[c])});for(let l of r)this.trips.set(l.body,l);for(let{body:l,number:c}of o)this.numbers.set(
l,c);return a}clear(){for(let e of[this.bodies,this.cells,this.styles])e.length=0;for(let e of[this.slots,this.trips,this.numbers])e.clear()}remove(e){let t=this.slots.get(e);if(t===void 0)return;let n=this.bodies.length-1;this.slots.set(this.bodies[n],t);for(let[s,r]of[[this.bodies,1],[this.styles,1],[this.cells,3]])s.copyWithin(t*r,n*r),s.length-=r;for(let s of[this.slots,this.trips,this.numbers])
s.delete(e)}};var $h=class extends jt{constructor(t,n){super();this.kit=t;this.paths=n;this.add(this.standing,this.moving),this.materials={shapes:t.material([]),facets:t.material(["FACETS"])}}kit;paths;roster=new Yh;bounds=new on;isStale=!1;isRestyled=!1;hadNumbers=!1;standing=new Oi;moving=new Oi;standingSlots=[];time=0;materials;apply(t){let{roster:n,bounds:s}=this;if(this.isRestyled||=t.shown.bodies.length+t.
painted.bodies.length>0,!n.apply(t))return;this.isStale=!0;let r=new D;s.makeEmpty();for(let o of n.bodies.keys())s.expandByPoint(this.kit.space.center(n.cells,o,r));for(let{to:o}of n.trips.values())s.expandByPoint(this.kit.space.center(o))}update(t,n){let{roster:s,isStale:r}=this,o=r||s.trips.size>0&&t!==this.time;return this.time=t,r&&this.placeStanding(n),(r||this.isRestyled)&&this.style(this.standing,
this.standingSlots),(o||this.isRestyled)&&this.placeMoving(n),this.isStale=!1,this.isRestyled=!1,this.hadNumbers=s.numbers.size>0,o}centerOf(t,n=new D,s=new Gn){let{space:r}=this.kit;r.center(this.roster.cells,t,n);let o=this.roster.trips.get(this.roster.bodies[t]);if(!o)return n;let a=qn.clamp((this.time-o.start)/(o.end-o.start)||0,0,1),l=this.paths[o.path];if(!l)return n.lerp(r.center(o.to),a);let c=a*
(l.length-1),h=Math.min(Math.floor(c),l.length-2),[d,u]=[l[h],l[h+1]];return s.fromArray(d.turn).slerp(new Gn(...u.turn),c-h),n.add(r.scaled(d.offset).lerp(r.scaled(u.offset),c-h))}pick(t){let{hull:n,look:s,space:r}=this.kit,[o,a,l]=[new D,t.clone(),new Yn(new D,.5)],c=s.isRound&&this.kit.shapeFor(this.roster.bodies.length),[h,d]=[r.size.lengthSq()/2,new Gn],u={slot:-1,distance:1/0};for(let E of this.
roster.bodies.keys()){if(t.distanceSqToPoint(this.centerOf(E,o,d))>h)continue;a.origin.subVectors(t.origin,o);let S=c?a.intersectSphere(l,o)?.distanceTo(a.origin):f_(a,n);S!==void 0&&S<u.distance&&(u={slot:E,distance:S})}let{slot:f,distance:p}=u;if(f<0)return null;let v=t.at(p,o).sub(this.centerOf(f)),m=r.directions.map((E,S)=>n[S].plane.dot(v)),[g,y]=[this.roster.bodies[f],this.roster.cellAt(f)];
return{body:g,cell:y,color:this.roster.styles[f]&16777215,number:this.roster.numbers.get(g)??null,facing:r.neighbor(y,m.indexOf(Math.max(...m)))}}placeStanding(t){let{roster:n,kit:s}=this,r=[...n.bodies.keys()].filter(l=>!n.trips.has(n.bodies[l])),o=new Int32Array(3*r.length).map((l,c)=>n.cells[3*r[Math.floor(c/3)]+c%3]),a=s.shapeFor(n.bodies.length);a?this.standing.show(Xh(o,a,s,t),this.materials.
shapes):this.standing.show(br(o,s,t),this.materials.facets),this.standingSlots=r}placeMoving(t){let{roster:n,kit:s}=this,r=[...n.trips.keys()].flatMap(d=>n.slotOf(d)??[]),[o,a]=[new Float32Array(3*r.length),new Float32Array(4*r.length)],[l,c]=[new D,new Gn];r.forEach((d,u)=>{this.centerOf(d,l,c.identity()).sub(t).toArray(o,3*u),c.toArray(a,4*u)});let h=el(s.shapeFor(n.bodies.length)??s.shapes[s.shapes.
length-1],o);h.geometry.setAttribute("turn",new ns(a,4)),this.moving.show(h,this.materials.shapes),this.style(this.moving,r)}style(t,n){let{styles:s,numbers:r,bodies:o}=this.roster;t.fill("style",a=>s[n[a]]),!(r.size===0&&!this.hadNumbers)&&t.fill("glyphs",a=>{let l=r.get(o[n[a]]);return l===void 0?0:h_(l)})}};var U_={cells:new Int32Array,colors:new Uint32Array},_A=10336232,Zh=class extends jt{constructor(t){super();this.kit=t;this.add(this.ghosts,this.obstacles),this.stone=t.material(["FACETS","OBSTACLE"]);let n=o=>[t.material(["DEPTH"],{scale:o,transparent:!0,colorWrite:!1}),t.material(["GLASS","FACETS"],{scale:o,transparent:!0,depthWrite:!1})],{isRound:s,fill:r=.88}=t.look;this.glass={shapes:n(.88),facets:n(
s?.66:r)}}kit;ghosts=new Oi(1);bounds=new on;isStale=!1;obstacles=new Oi;tiles={ghosts:U_,obstacles:U_};stone;glass;apply({ghosts:t,obstacles:n}){!t&&!n||(this.tiles={ghosts:t??this.tiles.ghosts,obstacles:n??this.tiles.obstacles},this.isStale=!0,this.bounds.setFromPoints([...this.centers()]))}*centers(){for(let{cells:t}of Object.values(this.tiles))for(let n=0;n<t.length/3;n++)yield this.kit.space.
center(t,n)}rebuild(t){let{kit:n}=this,{ghosts:s,obstacles:r}=this.tiles,o=n.look.isRound&&n.shapeFor(2*s.colors.length);o?this.ghosts.show(Xh(s.cells,o,n,t),...this.glass.shapes):this.ghosts.show(br(s.cells,n,t),...this.glass.facets),this.ghosts.fill("style",a=>s.colors[a]||_A),this.obstacles.show(br(r.cells,n,t),this.stone),this.obstacles.fill("style",a=>r.colors[a]),this.isStale=!1}};var Kh=class{unit;size;neighbors;directions;flatAxes;hides;ground;origin;oddShift;axes;constructor({lattice:e,low:t,high:n}){this.unit=e.size[0],this.size=this.scaled(e.size),this.origin=this.scaled(e.origin),this.oddShift=this.scaled(e.odd_shift),this.axes=e.axes.map(s=>this.scaled(s)),this.neighbors=e.neighbors,this.hides=e.hides,this.directions=e.neighbors[0].map(s=>this.center(s).sub(this.origin)),
this.flatAxes=[0,1,2].filter(s=>e.neighbors[0].every(r=>r[s]===0)),this.ground=this.groundOf(new on(this.scaled(t),this.scaled(n)))}scaled(e){return new D(...e).divideScalar(this.unit)}center(e,t=0,n=new D){let s=e[3*t+2];return n.copy(this.origin).addScaledVector(this.axes[0],e[3*t]).addScaledVector(this.axes[1],e[3*t+1]).addScaledVector(this.axes[2],s).addScaledVector(this.oddShift,s&1)}neighbor([
e,t,n],s){let r=this.neighbors[n&1][s];return[e+r[0],t+r[1],n+r[2]]}groundOf(e){let[t,n]=this.axes,s=n.x!==0,r=s?this.origin:e.min,o=new st(t.x,n.x,r.x,0,Math.min(n.y,1),r.y,0,0,1).invert();return{room:e,toLines:o,hasDiagonals:s}}};var O_=250,Jh=class{root=new jt;bounds=new on;space;kit;ground;modules;scenery;marks;shadowMaterial;extent;selected=null;clock={time:0,rate:0,arrived:0};anchor=new D(NaN);constructor({stage:e,bounds:t},n){this.space=new Kh(e),this.kit=new Wh(e.look,this.space,n),this.ground=this.space.ground,this.modules=new $h(this.kit,e.paths??[]),this.scenery=new Zh(this.kit),this.marks=new qh(this.kit,n),this.
shadowMaterial=this.kit.material(["DEPTH"],{colorWrite:!1}),this.extent=new on(this.space.scaled(t[0]),this.space.scaled(t[1])),this.root.add(this.modules,this.scenery,this.marks)}apply(e){let{bounds:t,space:n}=this;this.modules.apply(e),this.scenery.apply(e),this.clock={time:e.time,rate:e.rate,arrived:performance.now()},t.copy(this.modules.bounds).union(this.scenery.bounds),t.isEmpty()?t.expandByPoint(
n.center([0,0,0])):this.extent.union(t.expandByVector(n.size.clone().multiplyScalar(.5)))}prepare(e,t){let{modules:n,scenery:s,marks:r,clock:o}=this;e.equals(this.anchor)||(this.anchor.copy(e),this.kit.floorHeight.value=this.ground.room.min.z-e.z,n.isStale=!0,s.isStale=!0);let a=Math.min(t-o.arrived,O_),l=o.time+o.rate*a/1e3,c=n.update(l,e)||s.isStale;s.isStale&&s.rebuild(e),r.update(this.selectedCenter(),
l,this.extent,e);let h=n.roster.trips.size+r.flights.length>0;return{isReshaped:c,isAnimated:h&&o.rate>0&&a<O_}}selectedCenter(){if(!this.selected)return null;let e=this.modules.roster.slotOf(this.selected.body);return e===void 0?this.space.center(this.selected.cell):this.modules.centerOf(e)}};var Nf=3e3;function*B_({modules:i}){for(let e of i.roster.bodies.keys())yield i.centerOf(e)}function k_(i,e,{camera:t}){let{orbit:n}=i;if(t&&t.distance>0){n.adopt(t,e.space.unit);let s=i.projector();for(let r of B_(e))if(s(r)&&Math.max(n.distance,r.distanceTo(n.target))<Nf)return}Object.assign(n,e.kit.look.bearing,{angle:new vr().angle}),Ff(i,e)}function Ff({orbit:i,aspect:e},t){let n=[...B_(t),...t.
scenery.centers()],s=t.bounds.getSize(new D).length();s>Nf/2&&n.length<s*10&&(n=n.filter(r=>r.distanceTo(n[0])<Nf/30)),i.frame(n.length>0?n:[t.extent.min,t.extent.max],e)}function z_({lamp:i,orbit:e},{spotlight:t}){let n=t&&t.distance>0;i.azimuth=n?t.azimuth:e.azimuth-38,i.elevation=n?t.elevation:48}function V_({lamp:i},{extent:e,space:t},{spotlight:n}){let{azimuth:s,elevation:r}=i;if(n&&n.distance>
0)return{...n,azimuth:s,elevation:r};let o=Object.assign(new vr,{azimuth:s,elevation:r});return o.frame([e.min,e.max],1),o.describe(t.unit)}var xA=["Delete","Tap","Roll clockwise","Roll counter-clockwise"],jh=class{constructor(e,t,n){this.hello=e;this.session=t;this.theatre=n;this.ensemble=new Jh(e,n);let s=new kh(t,n,this.ensemble),{ghosts:r}=this.ensemble.scenery;this.overlay=s.element,this.actions=[{name:"Cutting plane",icon:"cut",keys:["c"],isOn:()=>s.isOn,run:()=>s.toggle()},{name:"Messages in flight",icon:"mail",keys:["m"],isOn:()=>this.
showsFlights,obstacle:()=>e.no_rerun,run:()=>this.toggleFlights()},{name:"Target",icon:"ghost",keys:["t"],isOn:()=>r.visible,run:()=>this.change(()=>Object.assign(r,{visible:!r.visible}))}],this.follow()}hello;session;theatre;noun="module";stateTitle="Program state";actions;overlay;ensemble;showsFlights=!1;select(e){this.choose(this.hitBy(e))}menuAt(e){let t=this.hitBy(e);return t?(this.choose(t),
()=>this.menuOf(t)):null}center(){let e=this.ensemble.selectedCenter();this.change(()=>e?this.theatre.orbit.glideTo(e):Ff(this.theatre,this.ensemble))}panels(){return[l_(this.session,e=>this.mark({cause:e}))]}view(){let{theatre:e,ensemble:t}=this;return{camera:e.orbit.describe(t.space.unit),spotlight:V_(e,t,this.hello.stage.view)}}follow(){let{session:e,theatre:t,ensemble:n}=this,s=!0;e.on("frame",
r=>{n.apply(r),s&&(s=!1,t.present(n),k_(t,n,this.hello.stage.view),z_(t,this.hello.stage.view))}),e.on("selection",({robot:r})=>this.change(()=>Object.assign(n,{selected:r}))),e.on("story",r=>this.mark({story:r?.story??null,cause:-1})),e.on("flights",({flights:r})=>this.showsFlights&&this.mark({flights:r}))}change(e){e(),this.theatre.invalidate()}mark(e){this.change(()=>Object.assign(this.ensemble.
marks,e))}toggleFlights(){this.showsFlights=!this.showsFlights,this.session.send({type:"flights",show:this.showsFlights}),this.mark({flights:[]})}hitBy(e){return this.ensemble.modules.pick(this.theatre.rayAt(e))}choose(e){this.change(()=>Object.assign(this.ensemble,{selected:e})),this.session.send({type:"select",body:e?.body}),e&&!this.session.isConnected&&this.session.notify(`The module at ${e.cell.
join(",")}.`)}menuOf({body:e,facing:t}){let{robot:n}=this.session,s=(c,h="",d="")=>({name:c,obstacle:d,run:()=>this.session.send({type:"command",line:h})});if(n?.body!==e||!n.details)return["Add on this face",...xA].map(c=>s(c,"",n?.no_details||"one moment"));let{ports:r,actions:o}=n.details,a=r.findLast(({cell:c})=>yA(c,t)),l=o[0].obstacle||"that cell is taken, or outside the grid";return[{...s("\
Add on this face",a?.add,a?.add?"":l),preview:c=>this.mark({vacancy:c?t:null})},...o.map(({name:c,command:h,obstacle:d})=>s(c,c==="Tap"&&a?.tap||h,d))]}};function yA(i,e){return i.every((t,n)=>t===e[n])}function G_(i){let e=Object.assign(di("Settings"),{hidden:!0}),t=new Map,n=new Map,s=new Map,r=({name:o,help:a,choices:l})=>{let[c,h]=o.split("."),d=l?oe("select",{},...l.map(f=>oe("option",{},f))):oe("input");d.ariaLabel=o,d.onchange=()=>{i.send({type:"command",line:`set ${o} ${d.value}`}),d.value=s.get(o)??"",d.blur()};let u=t.get(c)??e.appendChild(oe("details",{},oe("summary",{},c)));return u.append(
oe("label",{className:"row",title:a},oe("span",{},h.replaceAll("_"," ")),d)),t.set(c,u),n.set(o,d),d};return i.on("settings",({settings:o})=>{e.hidden=!1;for(let a of o){let l=n.get(a.name)??r(a);s.set(a.name,a.value),l!==document.activeElement&&(l.value=a.value)}}),e}var Qh=`// Draws things whose vertices have their own colours, and with GROUND the paint that they stand on.
varying vec3 tint, worldNormal, toEye, lampPoint;

#ifdef VERTEX
in vec3 position, normal, color;
uniform mat4 modelMatrix;

void main() {
  vec3 point = (modelMatrix * vec4(position, 1)).xyz;
  tint = color;
  worldNormal = mat3(modelMatrix) * normal;
  toEye = cameraPosition - point;
  lampPoint = inLampSpace(point, normalize(worldNormal) * 0.3);
  gl_Position = project(point);
}
#elif defined DEPTH
void main() { pixel = vec4(0); }
#elif defined GROUND
void main() { pixel = vec4(tint * (0.62 + 0.38 * lampShare(lampPoint, 3, 0.0008)), 1); }
#else
void main() {
  vec3 n = normalize(worldNormal), eye = normalize(toEye);
  float key = max(dot(n, lampDirection), 0.0), gloss = pow(max(dot(n, normalize(lampDirection + eye)), 0.0), 40.0);
  pixel = vec4(sqrt(tint * tint * (0.36 + 0.14 * n.z + 0.62 * key) + 0.07 * gloss), 1);
}
#endif
`;var[H_,W_,SA,MA]=[2369326,9147038,16724927,4259648],bA=[[.035,.054772],[.035,-.054772],[-.054772,-.035],[-.054772,.035]],wA=[8,9,11,10,4,5,7,6,15,0,12,3,13,1,14,2],TA=[60,135,225,300];function wr(i,e){let t=(i.index?i.toNonIndexed():i).deleteAttribute("uv"),n=Ws(e).toArray(),s=new Float32Array(3*t.attributes.position.count).map((r,o)=>n[o%3]);return t.setAttribute("color",new hn(s,3))}function X_({
patches:i}){let e=i.flatMap(({center:t,size:[n,s],is_round:r,stroke:o,color:a})=>{let l=h=>[new Ii(n,o).translate(0,h*(s-o)/2,0),new Ii(o,s).translate(h*(n-o)/2,0,0)],c=o>0?[...l(1),...l(-1)]:[new Ii(n,s)];return r&&(c=[new Ra(o>0?n/2-o:0,n/2,64)]),c.map(h=>wr(h.translate(...t),a))});return Sr(e)}function q_({blocks:i}){let e=i.map(({low:t,high:n,color:s})=>{let[r,o,a]=n.map((l,c)=>l-t[c]);return wr(
new is(r,o,a).translate(t[0]+r/2,t[1]+o/2,t[2]+a/2),s)});return Sr(e)}function Y_(i,e,t){let{radius:n}=i;return i.shape==="ssl"?AA(i,e,t):wr(new fr(n,t?1:4).translate(0,0,n),e.color)}function AA({radius:i,height:e,front:t},{color:n,number:s,lights:r},o){let[a,l,c]=[Math.acos(t/i),i/.09,o?6:20],h=(m,g,y)=>{let E=new yo().absarc(0,0,i,a,2*Math.PI-a),S=new Aa(E,{depth:(g-m)*e,bevelEnabled:!1,curveSegments:c});
return wr(S.translate(0,0,m*e),y)},d=(m,g,y,E)=>wr(new _a(y*l,c+2).translate(m*l,g*l,e+.002),E),u=[h(.08,.66,H_),h(.66,.86,n),h(.86,1,H_),d(0,0,.025,n),...bA.map(([m,g],y)=>d(m,g,.02,wA[s&15]>>y&1?MA:SA))];if(o)return Sr(u);let f=[[r_,16731469],[s_,16769357],[Uh,8255999]].find(([m])=>r&m)?.[1]??W_,p=new Pi(.007,.007,1.7*i*Math.sin(a),10).translate(t-.002,0,.036),v=TA.map(m=>{let g=new Pi(.027,.027,
.012,14).translate(0,i-.005,.027);return wr(g.rotateZ((m-90)*Math.PI/180),W_)});return Sr([...u,wr(p,f),...v])}var Tr=.18,Nn=0,EA=8255999,RA=.008,eu=class{root=new jt;bounds=new on;ground={room:new on,toLines:new st().makeScale(Tr,Tr),hasDiagonals:!1};shadowMaterial;sprites=[];selected=null;decor=null;isPlain=!1;metres=new jt;meshes=new Map;materials;strokes;drawn=null;constructor({lamp:e,viewport:t}){let{uniforms:n}=e;this.shadowMaterial=Fi(Qh,{uniforms:n,defines:{DEPTH:1},colorWrite:!1}),this.materials={
prop:Fi(Qh,{uniforms:n}),ground:Fi(Qh,{uniforms:n,defines:{GROUND:1},depthFunc:ho})},this.strokes=new Lo(t),this.metres.scale.setScalar(1/Tr),this.root.add(this.metres,this.strokes)}dress(e,t=this.isPlain){if(this.decor=e??this.decor,this.isPlain=t,!this.decor)return;for(let r of this.meshes.values())r.geometry.dispose();this.meshes.clear(),this.metres.clear();let n=this.add("ground",X_(this.decor),
this.materials.ground);n.renderOrder=-.5,n.layers.disable(Io);let{geometry:s}=this.add("blocks",q_(this.decor));this.bounds.setFromBufferAttribute(s.attributes.position);for(let r of[this.bounds.min,this.bounds.max])r.divideScalar(Tr);this.ground.room.copy(this.bounds).translate(new D(0,0,-.1)),this.drawn=null}centerOf({place:e,figure:t}){let n=(this.decor?.figures[t].height??0)/2;return new D(e[0],
e[1],e[2]+n).divideScalar(Tr)}find(e){return this.sprites.find(t=>t.body===e)}pick(e){let t=n=>{let s=this.centerOf(n),r=(this.decor?.figures[n.figure].radius??0)/Tr+RA*s.distanceTo(e.origin);return e.distanceToPoint(s)/r};return this.sprites.filter(n=>t(n)<1).sort((n,s)=>t(n)-t(s))[0]}spotUnder(e){return e.intersectPlane(new zn(new D(0,0,1)),new D)?.multiplyScalar(Tr)??null}prepare(e){let t=this.
drawn!==this.sprites;this.drawn=this.sprites,this.metres.position.copy(e).negate();for(let[n,s]of this.meshes)s.visible=n==="ground"||n==="blocks";for(let n of this.decor?this.sprites:[]){let{body:s,figure:r,color:o,lights:a,place:l,heading:c}=n,h=[s,r,o,a].join(),d=this.meshes.get(h)??this.add(h,Y_(this.decor.figures[r],n,this.isPlain));d.visible=!0,d.position.fromArray(l),d.rotation.z=c}return this.
strokes.set([...this.ballMark(),...this.ring()],e),{isReshaped:t,isAnimated:!1}}add(e,t,n=this.materials.prop){let s=new yn(t,n);return s.layers.enable(Io),this.meshes.set(e,s),this.metres.add(s),s}ballMark(){let e=this.find(Nn);if(!e)return[];let t=this.centerOf(e),n={from:t,to:t,radii:[3,3],color:e.color};return e.place[2]>.02?[{from:t.clone().setZ(0),to:t,radii:[.4,.4],color:e.color,opacity:.6},
n]:[n]}ring(){let e=this.find(this.selected);if(!e)return[];let[t,n,s]=[this.centerOf(e).setZ(0),e.body===Nn?.5:.85,24],r=o=>new D(n,0,0).applyAxisAngle(new D(0,0,1),2*Math.PI*o/s).add(t);return Array.from({length:s},(o,a)=>({from:r(a),to:r(a+1),radii:[.9,.9],color:EA}))}};var tl=[{name:"the near touch line",azimuth:0,elevation:52},{name:"the far touch line",azimuth:180,elevation:52},{name:"blue's goal",azimuth:-90,elevation:32},{name:"yellow's goal",azimuth:90,elevation:32},{name:"above",azimuth:0,elevation:90}],$_={elevation:14,distance:7,angle:65},tu=class{constructor(e,t){this.theatre=e;this.pitch=t}theatre;pitch;isLocked=!1;stand=0;next(){return this.stand=(this.
stand+1)%(tl.length+1),this.reset(),tl[this.stand]?.name??"a robot's eye"}reset(){let{orbit:e,aspect:t}=this.theatre,{min:n,max:s}=this.pitch.bounds,{azimuth:r,elevation:o}=tl[this.stand]??tl[0];Object.assign(e,{azimuth:r,elevation:o,angle:30}),e.frame([n.x,s.x].flatMap(a=>[n.y,s.y].map(l=>new D(.9*a,.9*l,0))),t),this.follow()}follow(){let{pitch:e,theatre:t}=this,n=e.find(e.selected);if(this.stand===
tl.length){let s=n&&n.body!==Nn?n:e.sprites.find(({body:o})=>o!==Nn);if(!s)return;let r=new D(Math.cos(s.heading),Math.sin(s.heading),0);Object.assign(t.orbit,$_,{azimuth:qn.radToDeg(s.heading)-90}),t.orbit.target.copy(e.centerOf(s)).addScaledVector(r,$_.distance-1.5).setZ(0)}else if(this.isLocked){let s=n??e.find(Nn);s&&t.orbit.target.copy(e.centerOf(s)).setZ(0)}t.invalidate()}};var[nu,Z_,K_]=[.5,.25,1],CA={"Formation 1":"1","Formation 2":"2","In the margin":"margin","Off the field":"outside","All on":"on","All off":"off"},iu=class{constructor(e,t,n){this.session=e;this.pitch=t;this.setting=n}session;pitch;setting;click="select";power=3;get obstacle(){return this.session.hello?.is_recording?"this is a recording":$i(this.session)}command(e){this.session.send({type:"command",
line:e})}nameOf(e){return this.session.hello?.stage.names?.[e??-1]??""}clickAt(e,t){let n=`${e.toFixed(3)} ${t.toFixed(3)}`;return this.click==="place"?this.command(`ball ${n}`):this.click!=="select"&&this.command(`shoot ${n} ${this.power.toFixed(1)} ${this.click==="chip"?45:0}`),this.click!=="select"}clickTools(){let e=t=>({isOn:()=>this.click===t,obstacle:()=>this.obstacle,run:()=>{this.click=this.
click===t?"select":t}});return[{name:"Click to place the ball",icon:"pin",keys:["p"],...e("place")},{name:"Click to kick",icon:"kick",keys:[";"],...e("kick")},{name:"Click to chip",icon:"chip",keys:["'"],...e("chip")}]}panel(e){let t=o=>oe("div",{className:"buttons"},...e.buttons(o.map(a=>({obstacle:()=>this.obstacle,...a})))),n=oe("select",{ariaLabel:"Team"},...["both","blue","yellow"].map(o=>oe(
"option",{},o))),s=Object.entries(CA).map(([o,a])=>({name:o,run:()=>this.command(`formation ${a} ${n.value}`)})),r=di("Controls",t(this.robotActions()),t(this.ballActions()),oe("h3",{},"Ball"),t(this.spotActions()));return r.append(oe("h3",{},"Teams ",n),t(s)),r.hidden=this.session.hello?.is_recording??!1,r}robotActions(){let{pitch:e}=this,t=()=>e.selected!==null&&e.selected!==Nn,n=(o,a,l,c=()=>"")=>({
name:o,isShown:t,keys:a?[a]:void 0,run:()=>this.command(`${l} ${this.nameOf(e.selected)} ${c()}`)}),s=()=>!!((e.find(e.selected)?.lights??0)&Uh),r=()=>{let{place:o,heading:a}=e.find(e.selected)??{place:[0,0],heading:0};return`${o[0]} ${o[1]} ${Math.round(a*4/Math.PI+1)*45}`};return[n("Forward","t","nudge",()=>`${Z_} 0 0`),n("Backward","g","nudge",()=>`${-Z_} 0 0`),n("Turn left","f","nudge",()=>`0 \
0 ${K_}`),n("Turn right","h","nudge",()=>`0 0 ${-K_}`),n("Stop"," ","drive",()=>"0 0 0"),n("Kick","k","kick",()=>8),n("Chip","l","kick",()=>`${3*Math.SQRT2} 45`),{...n("Dribbler","j","dribble",()=>s()?0:1e4),isOn:s},n("Rotate by 45\xB0","","place",r),n("Reset","","reset"),n("Switch off","","off")]}ballActions(){let e=()=>this.pitch.selected===Nn,t=(s,r,o,a)=>({name:`Push the ball towards ${s}`,label:s,
keys:[r],isShown:e,run:()=>this.command(`push ${o} ${a}`)}),n={name:"Roll at 2 m/s",keys:["i"],isShown:e,run:()=>this.command("push 2 0")};return[t("+y","w",0,nu),t("\u2212x","a",-nu,0),t("\u2212y","s",0,-nu),t("+x","d",nu,0),n]}spotActions(){let e=(s,r,o,a)=>({name:`Ball to ${r}`,label:s,keys:[String(o)],run:()=>this.command(`ball ${a(this.setting("field.length"),this.setting("field.width")).join(
" ")}`)}),t=[[-1,1,"\u2196"],[-1,-1,"\u2199"],[1,1,"\u2197"],[1,-1,"\u2198"]],n=s=>{this.power=Math.max(.1,this.power+s),this.session.notify(`A click kicks at ${this.power.toFixed(1)} m/s.`)};return[e("Centre","the centre",0,()=>[0,0]),...t.map(([s,r,o],a)=>e(o,`corner ${a+1}`,a+1,(l,c)=>[s*(l/2-.2),r*(c/2-.2)])),...[-1,1].map((s,r)=>e(s<0?"Mark \u2212x":"Mark +x",`penalty mark ${r+1}`,r+5,o=>[s*(this.
setting("field.penalty_mark")-o/2),0])),{name:"Stop the ball",label:"Stop",keys:["`"],run:()=>this.command(`ball ${this.pitch.find(Nn)?.place.slice(0,2).join(" ")}`)},{name:"Weaker kicks",label:"Weaker",keys:["["],run:()=>n(-.1)},{name:"Stronger kicks",label:"Stronger",keys:["]"],run:()=>n(.1)}]}};var[PA,IA]=[50,500],LA=250;function J_(i,e,t){let n=oe("output",{className:"score",ariaLabel:"Score"}),s=oe("span",{className:"lag",ariaLabel:"Lag",hidden:!0},"Lag"),r=oe("output",{ariaLabel:"Pace",ariaLive:"off"}),o=0;return setInterval(()=>{let{status:a,readings:l,time:c}=i,[h,d]=[a?.backlog_ms??0,performance.now()];h>=PA!==s.hidden?o=d:d-o>=IA&&(s.hidden=!s.hidden);let u=new Map(l.findLast(({at:v})=>v<=
c)?.counts);n.textContent=`${u.get("blue_goals")??0} : ${u.get("yellow_goals")??0}`;let f=[["noise.on","noise"],["noise.vanishing","vanishing"]].filter(([v])=>t(v)==="true"),p=a?.is_playing?`${Math.round(1e3/e.interval)} fps`:"still";r.textContent=[p,...f.map(([,v])=>v)].join(" \xB7 "),r.title=[`frame: ${e.interval.toFixed(1)} ms`,`draw: ${e.draw.toFixed(1)} ms`,...e.gpu===null?[]:[`GPU: ${e.gpu.toFixed(
1)} ms`],`tick: ${a?.event_us??0} \xB5s`,`backlog: ${h} ms`,e.device].join(`
`),s.title=r.title},LA),oe("div",{},n,oe("div",{className:"gauges"},s,r))}var su=class{constructor(e,t,n){this.session=e;this.screen=t;this.buttons=n;let{theatre:s}=t,{stopwatch:r}=s;this.hasShadows=s.lamp.uniforms.shadowStrength.value,this.pitch=new eu(s),this.cameras=new tu(s,this.pitch),this.controls=new iu(e,this.pitch,a=>Number(this.settings.get(a)));let o=oe("output",{className:"cursor",ariaLabel:"Cursor",ariaLive:"off"});t.canvas.addEventListener("pointermove",a=>{
let l=this.pitch.spotUnder(s.rayAt(a));o.textContent=l?`${l.x.toFixed(2)}, ${l.y.toFixed(2)} m`:""}),this.overlay=oe("div",{},this.labels,J_(e,r,a=>this.settings.get(a)??""),o),this.actions=[{name:"Next camera",icon:"eye",keys:["c"],run:()=>e.notify(`The view from ${this.cameras.next()}.`)},{name:"Follow the selection, or the ball",icon:"lock",keys:["x"],isOn:()=>this.cameras.isLocked,run:()=>Object.
assign(this.cameras,{isLocked:!this.cameras.isLocked}).follow()},{name:"Numbers",icon:"hash",keys:["n"],isOn:()=>!this.labels.hidden,run:()=>this.labels.toggleAttribute("hidden")},...this.controls.clickTools(),{name:"Time the GPU",icon:"gauge",isOn:()=>r.timesGpu,run:()=>r.toggleGpu()||e.notify("This browser cannot time its GPU.",!0)}],this.follow()}session;screen;buttons;noun="robot or the ball";stateTitle="\
Command";actions;overlay;pitch;cameras;controls;labels=oe("div",{className:"labels"});settings=new Map;hasShadows;panels(){return[this.controls.panel(this.buttons),G_(this.session)]}select(e){let t=this.screen.theatre.rayAt(e),n=this.pitch.spotUnder(t);(!n||!this.controls.clickAt(n.x,n.y))&&this.choose(this.pitch.pick(t))}grab(e){let{pitch:t,controls:n,screen:s}=this,r=t.pick(s.theatre.rayAt(e));return!r||
n.obstacle?null:o=>{let a=t.spotUnder(s.theatre.rayAt(o));t.selected!==r.body&&this.choose(r),a&&this.put(r.body,a.x,a.y)}}menuAt(e){let{pitch:t,controls:n}=this,s=this.screen.theatre.rayAt(e),[r,o]=[t.pick(s),t.spotUnder(s)],a=(c,h)=>({name:c,run:h,obstacle:n.obstacle});if(r&&r.body!==Nn){this.choose(r);let c=(h,d)=>a(h,()=>n.command(`${d} ${n.nameOf(r.body)}`));return()=>[c("Reset","reset"),c("S\
witch off","off")]}if(!o)return null;let l=new Set([Nn,t.selected??Nn]);return()=>[...l].map(c=>a(`Put ${n.nameOf(c)} here`,()=>this.put(c,o.x,o.y)))}center(){let e=this.pitch.find(this.pitch.selected);e?this.screen.theatre.orbit.glideTo(this.pitch.centerOf(e)):this.cameras.reset(),this.screen.theatre.invalidate()}view(){return{camera:null,spotlight:null}}put(e,t,n){let s=e===Nn?"ball":`place ${this.
controls.nameOf(e)}`;this.controls.command(`${s} ${t.toFixed(3)} ${n.toFixed(3)}`)}choose(e){this.pitch.selected=e?.body??null,this.session.send({type:"select",body:e?.body}),this.buttons.refresh(),this.screen.theatre.invalidate()}follow(){let{session:e,pitch:t,cameras:n}=this,{theatre:s}=this.screen;Object.assign(s.lamp,{azimuth:-40,elevation:58}),s.present(t),e.on("decor",o=>{let a=t.bounds.clone();
t.dress(o),t.bounds.equals(a)||n.reset()}),e.on("frame",({sprites:o})=>{t.sprites=o,n.follow()}),e.on("selection",({robot:o})=>{t.selected=o?.body??null,this.buttons.refresh(),s.invalidate()}),e.on("settings",o=>this.adopt(o));let{onDrawn:r}=s;s.onDrawn=()=>{r(),this.placeLabels()}}adopt({settings:e}){let{screen:t}=this;this.settings=new Map(e.map(({name:s,value:r})=>[s,r])),t.mostFrames=Number(this.
settings.get("view.fps"));let n=this.settings.get("view.low_spec")==="true";n!==t.isLowSpec&&(t.isLowSpec=n,t.theatre.lamp.uniforms.shadowStrength.value=n?0:this.hasShadows,this.pitch.dress(null,n),t.fit())}placeLabels(){let{pitch:e,labels:t}=this,n=this.screen.theatre.projector(),s=e.sprites.filter(({body:r})=>r!==Nn);for(;t.children.length<s.length;)t.append(oe("span"));[...t.children].forEach((r,o)=>{
let a=r,l=o<s.length?n(e.centerOf(s[o]).setZ(1.1)):null;a.hidden=!l,l&&(a.textContent=String(s[o].number),a.style.setProperty("--team",Vo(s[o].color)),a.dataset.name=this.controls.nameOf(s[o].body),a.style.translate=`${100*l.x}cqw ${100*l.y}cqh`)})}};var ru=new Bh;try{new Fh(ru,(i,e,t)=>i.stage.look==="soccer"?new su(ru,e,t):new jh(i,ru,e.theatre)),ru.open()}catch(i){document.body.replaceChildren(oe("p",{className:"banner",role:"alert"},`The viewer needs WebGL 2. Turn on hardware acceleration, or use --record and myriad export. (${i})`))}
