<path d="M27 69 16 35l17 16 1-26 11 23 5-28 5 28 11-23 1 26 17-16-11 34z" />
<path d="M28 69h44l-1 8H29zM26 77h48q5 1 5 9H21q0-8 5-9z" />
<circle cx="15" cy="32" r="5" />
<circle cx="33" cy="22" r="5" />
<circle cx="50" cy="17" r="5" />
<circle cx="67" cy="22" r="5" />
<circle cx="85" cy="32" r="5" />
